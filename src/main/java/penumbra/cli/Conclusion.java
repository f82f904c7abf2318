package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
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
  private Conclusion() {}

  static int write(Command command, OutputFolder output, Findings findings) throws IOException {
    RunRecord record = command.record();
    Terminal terminal = command.terminal();
    int code = findings.passed() ? Exit.DONE : Exit.GATE_FAILED;
    ResultFiles.write(output, record, findings.results());
    record.put("warnings", findings.caveats());
    record.put("gates", findings.checks());
    record.put("passed", findings.passed());
    record.put("exitCode", code);
    new Report(output, findings).write(record);
    record.write(output, findings.inputs());
    output.finish(findings.passed());
    findings.caveats().forEach(caveat -> terminal.note("Warning: %s", caveat));
    print(findings, terminal);
    terminal.result("Report: %s", output.show(Page.FILE));
    for (Gates.Check check : findings.checks()) {
      if (!check.passed()) {
        terminal.note("Gate failed: %s.", check.sentence());
      }
    }
    return code;
  }

  private static void print(Findings findings, Terminal terminal) {
    List<Measure> measures =
        ResultFiles.measured(findings.results()).stream()
            .filter(Report.HEADLINE::contains)
            .filter(measure -> measure.kind() != Measure.Kind.RANK)
            .toList();
    // A mistyped id makes a stranger too, whom rank-1 leaves out.
    boolean open = findings.results().stream().anyMatch(result -> result.summary().strangers() > 0);
    List<List<String>> rows = new ArrayList<>();
    List<String> header =
        Stream.of(
                Stream.of("method", "probes"),
                open ? Stream.of("strangers") : Stream.<String>of(),
                Stream.of("rank1", "95% interval"),
                measures.stream().map(Measure::key),
                findings.scaling() ? Stream.of("probes/s", "model MB") : Stream.<String>of())
            .flatMap(names -> names)
            .toList();
    for (Result result : findings.results()) {
      List<String> row = new ArrayList<>();
      row.add(result.name().toString());
      row.add(String.valueOf(Math.round(result.summary().probes())));
      if (open) {
        row.add(String.valueOf(Math.round(result.summary().strangers())));
      }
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
    terminal.table(header, rows);
  }
}
