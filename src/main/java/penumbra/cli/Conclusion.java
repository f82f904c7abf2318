package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import penumbra.eval.Gates;
import penumbra.eval.Measure;
import penumbra.eval.Result;
import penumbra.report.Findings;
import penumbra.report.OutputFolder;
import penumbra.report.Page;
import penumbra.report.Report;
import penumbra.report.ResultFiles;
import penumbra.report.RunRecord;

/** The end of a run that measured something: its files, its table and its exit code. */
final class Conclusion {
  private static final List<Measure> PRINTED =
      List.of(
          Measure.AUC,
          Measure.EER,
          Measure.FNMR3,
          Measure.FNIR1,
          Measure.FNIR2,
          Measure.REJECTION_AUC,
          Measure.DEV_HTER);

  private Conclusion() {}

  static int write(Command command, OutputFolder output, Findings findings) throws IOException {
    RunRecord record = command.record();
    Terminal terminal = command.terminal();
    int code = findings.passed() ? Exit.DONE : Exit.GATE_FAILED;
    ResultFiles.write(output, record, findings.results());
    record.put("warnings", findings.caveats());
    record.put("gates", findings.verdicts());
    record.put("passed", findings.passed());
    record.put("exitCode", code);
    new Report(output, findings).write(record);
    record.write(output, findings.inputs());
    output.finish(findings.passed());
    findings.caveats().forEach(caveat -> terminal.note("Warning: %s", caveat));
    print(findings, terminal);
    terminal.result("Report: %s", output.show(Page.FILE));
    for (Gates.Verdict verdict : findings.verdicts()) {
      if (!verdict.passed()) {
        terminal.note("Gate failed: %s.", verdict.sentence());
      }
    }
    return code;
  }

  /** Prints rows of cells in columns: the first to the left, the others to the right. */
  static void table(List<String> header, List<List<String>> body, Terminal terminal) {
    List<List<String>> rows = Stream.concat(Stream.of(header), body.stream()).toList();
    int[] widths = new int[header.size()];
    rows.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {

        String gap = " ".repeat(widths[i] - row.get(i).length());
        line.append(i == 0 ? row.get(i) + gap : "  " + gap + row.get(i));
      }
      terminal.result("%s", line.toString().stripTrailing());
    }
  }

  private static void print(Findings findings, Terminal terminal) {
    List<Measure> measures =
        ResultFiles.measured(findings.results()).stream().filter(PRINTED::contains).toList();
    List<List<String>> rows = new ArrayList<>();
    List<String> header =
        Stream.of(
                Stream.of("method", "probes", "rank1", "95% interval"),
                measures.stream().map(Measure::key),
                findings.scaling() ? Stream.of("probes/s", "model MB") : Stream.<String>of())
            .flatMap(names -> names)
            .toList();
    for (Result result : findings.results()) {
      List<String> row = new ArrayList<>();
      row.add(result.name().toString());
      row.add(String.valueOf(Math.round(result.summary().probes())));
      row.add(Measure.RANK1.show(result.summary().get(Measure.RANK1).value()));
      row.add(result.summary().get(Measure.RANK1).interval().map(Measure.RANK1::show).orElse(""));
      measures.forEach(measure -> row.add(measure.show(result.summary().get(measure).value())));
      if (findings.scaling()) {
        double megabytes = result.mean(split -> split.cost().modelBytes()) / 1e6;
        row.add(String.format(Locale.ROOT, "%.0f", ResultFiles.probesASecond(result)));
        row.add(String.format(Locale.ROOT, "%.1f", megabytes));
      }
      rows.add(row);
    }
    table(header, rows, terminal);
  }
}
