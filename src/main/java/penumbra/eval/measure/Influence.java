package penumbra.eval.measure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * How far one person can move a rate. Its interval needs this besides the bootstrap, which cannot
 * draw a kind of person that the sample lacks and so is too narrow when errors are few.
 *
 * @param people how many it rests on; fewer than there are, if some have most of the attempts
 * @param rise what one more person like the one who raises it most would add
 * @param fall the same, downwards
 * @param byThreshold the rates that doubt about the threshold alone allows
 */
public record Influence(double people, double rise, double fall, Interval byThreshold) {
  /** Widens no interval. */
  private static final Interval NOTHING = new Interval(1, 0);

  /** From what each probe adds to the numerator and to the denominator. */
  static Influence of(
      List<ProbeResult> probes,
      ToDoubleFunction<ProbeResult> events,
      ToDoubleFunction<ProbeResult> attempts) {
    Map<String, double[]> byPerson = new HashMap<>();
    for (ProbeResult probe : probes) {
      double[] own = byPerson.computeIfAbsent(probe.subject(), id -> new double[2]);
      own[0] += events.applyAsDouble(probe);
      own[1] += attempts.applyAsDouble(probe);
    }
    double allEvents = byPerson.values().stream().mapToDouble(own -> own[0]).sum();
    double allAttempts = byPerson.values().stream().mapToDouble(own -> own[1]).sum();
    double squares = 0;
    double rise = 0;
    double fall = 0;
    for (double[] own : byPerson.values()) {
      double shift = (own[0] - own[1] * allEvents / allAttempts) / (allAttempts + own[1]);
      rise = Math.max(rise, shift);
      fall = Math.max(fall, -shift);
      squares += own[1] * own[1];
    }
    double people = squares == 0 ? 1 : allAttempts * allAttempts / squares;
    return new Influence(people, rise, fall, NOTHING);
  }

  /** For the mean of this rate and another. */
  Influence halved() {
    return new Influence(people, rise / 2, fall / 2, byThreshold);
  }

  Influence allowing(Interval rates) {
    return new Influence(people, rise, fall, rates);
  }

  /**
   * The widest of four intervals: by people, by attempts, by the threshold, and one that leaves
   * room for people who always or never have the event and are too rare to be in the sample.
   */
  Interval interval(double rate, double variance, long attempts) {
    double unseen = Interval.binomial(0, people).high();
    return Interval.around(rate, variance, rise, fall)
        .and(
            attempts == 0
                ? NOTHING
                : Interval.binomial(rate * (double) attempts, (double) attempts))
        .and(new Interval(Math.min(rate, 1 - unseen), Math.max(rate, unseen)))
        .and(byThreshold);
  }

  Influence plus(Influence other) {
    return new Influence(
        people + other.people,
        rise + other.rise,
        fall + other.fall,
        new Interval(
            byThreshold.low() + other.byThreshold.low(),
            byThreshold.high() + other.byThreshold.high()));
  }

  /** Of the mean of splits that together have {@code gain} times the people of one. */
  Influence over(int splits, double gain) {
    return new Influence(
        people / splits * gain,
        rise / splits / gain,
        fall / splits / gain,
        new Interval(byThreshold.low() / splits, byThreshold.high() / splits));
  }
}
