package penumbra.cli;

import java.util.List;
import penumbra.report.CandidateTable;
import penumbra.report.ComparisonReport;
import penumbra.report.Page;
import penumbra.spark.Identification.Format;
import picocli.CommandLine.ParseResult;

/**
 * The files that a command is known to write before it has run. The names of the others depend on
 * its results, and are checked at its end.
 */
final class ResultNames {
  private static final String INPUTS = "inputs.csv";
  private static final List<String> MEASURES =
      List.of(
          Page.FILE,
          INPUTS,
          "results.csv",
          "groups.csv",
          "resamples.json",
          "probes.csv",
          CandidateTable.CSV);

  private ResultNames() {}

  static List<String> of(ParseResult command) {
    return switch (command.commandSpec().name()) {
      case "identify" ->
          List.of(
              INPUTS,
              command.matchedOptionValue("--format", Format.CSV) == Format.CSV
                  ? CandidateTable.CSV
                  : CandidateTable.PARQUET);
      case "verify" -> List.of(INPUTS, "verdicts.csv");
      case "pack" -> List.of(PackCommand.INPUTS);
      case "compare" -> List.of(Page.FILE, ComparisonReport.CHANGES);
      case "demo", "evaluate", "scale", "metrics" -> MEASURES;
      default -> List.of();
    };
  }
}
