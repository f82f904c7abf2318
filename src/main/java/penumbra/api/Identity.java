package penumbra.api;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import penumbra.image.Box;
import penumbra.match.Candidate;
import penumbra.search.Outcome;
import penumbra.search.Thresholds;
import penumbra.spark.Rdd;

/** What was found for one probe, or for one claim. A class, since Kryo cannot rebuild a record. */
public final class Identity implements Serializable {
  private static final long serialVersionUID = 1;

  private final Supplier<Outcome> outcome;
  private final String decision;

  Identity(Outcome outcome, Thresholds thresholds) {
    this.outcome = Rdd.wrap(outcome);
    decision = thresholds.decide(outcome, 0).word();
  }

  /** The probe's path. */
  public String probe() {
    return outcome.get().label().path();
  }

  /**
   * On the first candidate: {@code match}, {@code unknown}, {@code ranked}, {@code no_face} or
   * {@code failed}.
   */
  public String decision() {
    return decision;
  }

  /** The face's number in its photo, from 1 and largest first; 0 if the photo failed. */
  public int face() {
    return outcome.get().face().number();
  }

  /** The face's x, y, width and height in pixels; empty for a crop. */
  public List<Integer> box() {
    Box box = outcome.get().face().box();
    return box == null ? List.of() : box.inPixels();
  }

  /** The candidates' ids, best first, or the one that was claimed; none if the probe failed. */
  public List<String> subjects() {
    return outcome.get().ranked().stream().map(Candidate::subject).toList();
  }

  /** The candidates' scores. Higher is more alike. */
  public List<Double> scores() {
    return outcome.get().ranked().stream().map(Candidate::score).toList();
  }

  /** The second-best distance over the best, if the method has a distance. */
  public Optional<Double> confidence() {
    return Optional.ofNullable(outcome.get().confidence());
  }

  /** Why the probe could not be scored. */
  public Optional<String> failure() {
    return Optional.ofNullable(outcome.get().failure());
  }
}
