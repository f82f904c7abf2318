package penumbra.cli;

import java.io.IOException;
import penumbra.eval.Gates;
import penumbra.report.Findings;
import penumbra.report.Headline;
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
    Headline headline = new Headline(findings);
    terminal.table(headline.header(), headline.rows());
    terminal.result("Report: %s", output.show(Page.FILE));
    for (Gates.Check check : findings.checks()) {
      if (!check.passed()) {
        terminal.note("Gate failed: %s.", check.sentence());
      }
    }
    return code;
  }
}
