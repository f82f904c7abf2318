package penumbra.report.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import penumbra.eval.protocol.Condition;
import penumbra.eval.protocol.Plan;
import penumbra.eval.protocol.Split;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.table.PositionColumns;

/** Saves the lists that a run used, with full paths, so that each is a source again. */
public final class SplitLists {
  private SplitLists() {}

  public static void write(OutputFolder output, Plan plan) throws IOException {
    int number = 0;
    for (Split split : plan.splits()) {
      String name = split.set().isEmpty() ? Condition.join("split", split.name()) : split.set();
      String stem = "lists/" + TrialFiles.fileName(++number, name);
      write(output, stem + "-gallery.csv", split.gallery());
      write(output, stem + "-probes.csv", split.probes());
    }
    if (!plan.training().isEmpty()) {
      write(output, "lists/training.csv", plan.training());
    }
  }

  private static void write(OutputFolder output, String file, List<Sample> samples)
      throws IOException {
    Set<String> columns = new TreeSet<>();
    samples.forEach(sample -> columns.addAll(sample.label().metadata().keySet()));
    List<Object> header = new ArrayList<>(List.of("path", "subject_id"));
    header.addAll(columns);
    List<String> positions = PositionColumns.namesFor(samples);
    header.addAll(positions);
    try (CsvTable table = new CsvTable(output.create(file))) {
      table.add(header.toArray());
      for (Sample sample : samples) {
        List<@Nullable Object> row = new ArrayList<>();
        row.add(sample.origin() instanceof Origin.File in ? in.location() : sample.label().path());
        row.add(sample.label().subject());
        columns.forEach(column -> row.add(sample.label().metadata().get(column)));
        positions.forEach(name -> row.add(PositionColumns.cell(sample.position(), name)));
        table.add(row.toArray());
      }
    }
  }
}
