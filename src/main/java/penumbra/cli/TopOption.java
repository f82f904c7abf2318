package penumbra.cli;

import penumbra.error.UsageException;
import penumbra.spark.Query;
import picocli.CommandLine.Option;

/** How many candidates each probe gets. */
final class TopOption {
  private int top = 10;

  @Option(names = "--top", paramLabel = "K", description = "Candidates a probe (default: 10).")
  void set(int count) {
    if (count < 1 || count > Query.MOST_CANDIDATES) {
      throw new UsageException("--top is " + count + ". Give 1 to " + Query.MOST_CANDIDATES + ".");
    }
    top = count;
  }

  int get() {
    return top;
  }
}
