package penumbra.api;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import penumbra.eval.Outcome;
import penumbra.eval.Thresholds;
import penumbra.match.Candidate;
import penumbra.spark.Parcel;

/** What a search found for one probe. A class, since Kryo cannot rebuild a record. */
public final class Identity implements Serializable {
  private static final long serialVersionUID = 1;

  private final Parcel<Outcome> outcome;
  private final String decision;

  Identity(Outcome outcome, Thresholds thresholds) {
    this.outcome = new Parcel<>(outcome);
    decision = thresholds.decide(outcome, 0).word();
  }

  /** The probe's path. */
  public String probe() {
    return outcome.open().label().path();
  }

  /** On the first candidate: {@code match}, {@code unknown}, {@code ranked} or {@code failed}. */
  public String decision() {
    return decision;
  }

  /** The candidates' ids, best first; none if the probe failed. */
  public List<String> subjects() {
    return outcome.open().ranked().stream().map(Candidate::subject).toList();
  }

  /** The candidates' scores. Higher is more alike. */
  public List<Double> scores() {
    return outcome.open().ranked().stream().map(Candidate::score).toList();
  }

  /** The second-best distance over the best, if the method has a distance. */
  public Optional<Double> confidence() {
    return Optional.ofNullable(outcome.open().confidence());
  }

  /** Why the probe could not be read. */
  public Optional<String> failure() {
    return Optional.ofNullable(outcome.open().failure());
  }
}
