package penumbra.cli;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import penumbra.data.Origin;
import penumbra.data.Sources;
import penumbra.data.Storage;
import penumbra.error.UsageException;
import penumbra.report.OutputFolder;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;

/** An output folder as it was asked for, which must do no harm to what its own command reads. */
record Destination(Storage storage, String location, boolean overwrite) {
  OutputFolder claim(ParseResult command) throws IOException {
    String model = command.matchedOptionValue("--model", "");
    if (!model.isEmpty() && Storage.isWithin(real(location), real(model))) {
      // Ids would outlast 'remove' there.
      throw refusal("is inside the model '" + model + "'");
    }
    for (ArgSpec argument : command.matchedArgs()) {
      if (argument.paramLabel().equals("SRC") || argument.paramLabel().equals("FILE")) {
        spare(argument.getValue());
      }
    }
    return OutputFolder.claim(storage, location, overwrite, ResultNames.of(command));
  }

  private void spare(String input) throws IOException {
    Path folder = real(location);
    Path read = real(input);
    if (Storage.isWithin(read, folder)) {
      if (OutputFolder.filesOfRun(storage, folder).stream()
          .anyMatch(file -> Storage.isWithin(file, read))) {
        throw refusal("holds the input '" + input + "', which replacing its run would delete");
      }
    } else if (Storage.isWithin(folder, read) && isParquet(input)) {
      throw refusal("is inside the Parquet source '" + input + "', and would become part of it");
    }
  }

  private boolean isParquet(String source) {
    return new Sources(storage)
        .survey(source).samples().stream()
            .anyMatch(sample -> sample.origin() instanceof Origin.ParquetRow);
  }

  private Path real(String text) throws IOException {
    return Storage.withoutLinks(storage.locate(text));
  }

  private UsageException refusal(String cause) {
    return new UsageException("'" + location + "' " + cause + ". Give another folder with --out.");
  }
}
