package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What a command, run in this JVM, returned and printed. */
public record Run(int code, String out, String err) {
  static Run of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    int code = Main.run(words, new PrintWriter(out), new PrintWriter(err));
    return new Run(code, out.toString(), err.toString());
  }

  public static Run done(Object... arguments) {
    Run run = of(arguments);
    assertThat(run.code).as(run.err).isZero();
    return run;
  }

  /** Asserts a failure with this code and these words, and no stack trace. */
  void refused(int expected, String... words) {
    assertThat(code).as(out + err).isEqualTo(expected);
    assertThat(err).contains(words).doesNotContain("    at ");
  }

  /** As {@link #refused}, and before Spark has started. */
  void refusedEarly(int expected, String... words) {
    refused(expected, words);
    assertThat(err).doesNotContain("Running on");
  }
}
