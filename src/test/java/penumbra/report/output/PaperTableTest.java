package penumbra.report.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import penumbra.eval.compare.Metric;
import penumbra.eval.compare.SavedResult;
import penumbra.eval.measure.Interval;
import penumbra.eval.measure.Measure;
import penumbra.eval.measure.Result;

class PaperTableTest {
  private static final Metric EER = Metric.of(Measure.EER);

  @Test
  void markdownHasARowForEachResultAndKeepsNamesText() {
    assertThat(table("a|b\n<i>[x](http://y) *z*").markdown().lines().limit(3))
        .containsExactly(
            "| Method | EER |",
            "| --- | ---: |",
            "| a\\|b \\<i\\>\\[x\\](http\\://y) \\*z\\* | 12.50% (10.00 to 15.00) |");
  }

  @Test
  void latexRunsNoCommandOfTheUsers() {
    assertThat(table("[1] \\input{x} 5% a_b&c ^^5c --").latex())
        .contains(
            "{[1] \\textbackslash{}input\\{x\\} 5\\% a\\_b\\&c \\textasciicircum{}\\textasciicircum{}5c -{}-} & 12.50\\% \\\\",
            "10.00--15.00");
  }

  @Test
  void aPasswordIsHiddenBeforeItsAddressIsEscaped() {
    PaperTable table = table("s3a://key:hunter_22@bucket/x");
    assertThat(table.markdown() + table.latex()).doesNotContain("hunter");
  }

  private static PaperTable table(String method) {
    SavedResult.Value value = new SavedResult.Value(0.125, Optional.of(new Interval(0.1, 0.15)));
    return new PaperTable(
        List.of(new SavedResult(0, "", new Result.Name(method, ""), "", 8, Map.of(EER, value))),
        List.of(EER));
  }
}
