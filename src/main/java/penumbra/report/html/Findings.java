package penumbra.report.html;

import java.util.List;
import java.util.Optional;
import penumbra.eval.compare.Gates;
import penumbra.eval.measure.Result;
import penumbra.source.Accounting;
import penumbra.source.Label;

/**
 * All that a report tells.
 *
 * @param caveats what a reader must know before trusting the figures, a sentence or two each
 * @param crossed the column whose values the splits are named for, or empty
 * @param scaling whether the conditions are gallery sizes
 */
public record Findings(
    String title,
    List<Result> results,
    List<Gates.Check> checks,
    Accounting inputs,
    List<String> caveats,
    String crossed,
    boolean scaling,
    Faces faces) {
  /** Small PNG images, for a page that may show faces. */
  public interface Faces {
    Faces NONE = new Faces() {};

    default Optional<byte[]> ofProbe(Label probe) {
      return Optional.empty();
    }

    default Optional<byte[]> ofPerson(String subject) {
      return Optional.empty();
    }
  }

  public boolean passed() {
    return checks.stream().allMatch(Gates.Check::passed);
  }
}
