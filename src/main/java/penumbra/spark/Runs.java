package penumbra.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Cuts a list into runs of neighbours, each a serialisable copy. */
final class Runs {
  private static final int FILES_A_TASK = 5000;

  private Runs() {}

  /** One run a task, for a stage that only reads or writes each file. */
  static <T> List<List<T>> ofFiles(Engine engine, List<T> files) {
    return balanced(
        files, engine.partitionsFor(files.size(), files.size() / FILES_A_TASK), file -> 1);
  }

  static <T> List<List<T>> ofLength(List<T> values, int length) {
    List<List<T>> runs = new ArrayList<>();
    for (int first = 0; first < values.size(); first += length) {
      runs.add(new ArrayList<>(values.subList(first, Math.min(values.size(), first + length))));
    }
    return runs;
  }

  /** At most {@code count} runs, of about equal weight. */
  static <T> List<List<T>> balanced(List<T> values, int count, ToLongFunction<T> weight) {
    long left = values.stream().mapToLong(weight).sum();
    List<List<T>> runs = new ArrayList<>();
    int next = 0;
    for (int remaining = count; next < values.size(); remaining--) {
      List<T> run = new ArrayList<>();
      long taken = 0;
      do {
        taken += weight.applyAsLong(values.get(next));
        run.add(values.get(next++));
      } while (next < values.size()
          && (remaining == 1
              || (2 * taken + weight.applyAsLong(values.get(next))) * remaining <= 2 * left));
      left -= taken;
      runs.add(run);
    }
    return runs;
  }
}
