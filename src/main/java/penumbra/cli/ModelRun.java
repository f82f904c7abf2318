package penumbra.cli;

import java.io.IOException;
import penumbra.model.Method;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.report.OutputFolder;
import penumbra.report.RunRecord;

/** A run that reads one whole version of a model into an output folder, and records which. */
record ModelRun(Command command, Model first, OutputFolder output) {
  <T> T read(ModelFolder.Reading<T> work) throws IOException {
    return first
        .folder()
        .read(
            first,
            model -> {
              if (!model.equals(first)) {
                command.terminal().note("The model changed while it was read. Starting again.");
                output.restart();
              }
              describe(model, command.record());
              return work.read(model);
            });
  }

  private static void describe(Model model, RunRecord record) {
    Method method = model.commit().method();
    record.put("model", model.directory().show());
    record.put("modelVersion", model.commit().version());
    record.put("method", method.name());
    record.put("recipe", method.recipe());
    record.put("seed", method.seed());
    record.put("people", model.people().size());
  }
}
