package penumbra.eval.measure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * What a rate's interval needs besides its bootstrap, which cannot draw a kind of person that the
 * sample lacks and so is too narrow when errors are few.
 *
 * @param people how many it rests on; fewer than there are, if some have most of the attempts
 * @param rise what one more person like the one who raises it most would add
 * @param fall the same, downwards
 * @param byThreshold the rates that doubt about the threshold alone allows
 */
public record Evidence(double people, double rise, double fall, Interval byThreshold) {
  /** Widens no interval. */
  private static final Interval NOTHING = new Interval(1, 0);

  /** From what each item adds to the numerator and to the denominator. */
  static <T> Evidence of(
      List<T> items,
      Function<T, String> person,
      ToDoubleFunction<T> events,
      ToDoubleFunction<T> attempts) {
    Map<String, double[]> byPerson = new HashMap<>();
    double allEvents = 0;
    double allAttempts = 0;
    for (T item : items) {
      double tried = attempts.applyAsDouble(item);
      if (tried > 0) {
        double happened = events.applyAsDouble(item);
        double[] own = byPerson.computeIfAbsent(person.apply(item), id -> new double[2]);
        own[0] += happened;
        own[1] += tried;
        allEvents += happened;
        allAttempts += tried;
      }
    }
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
    return new Evidence(people, rise, fall, NOTHING);
  }

  /** For the mean of this rate and another. */
  Evidence halved() {
    return new Evidence(people, rise / 2, fall / 2, byThreshold);
  }

  Evidence allowing(Interval rates) {
    return new Evidence(people, rise, fall, rates);
  }

  /**
   * The widest of four intervals. The first adds one extreme person to each side, as Clopper and
   * Pearson add one trial. The second is theirs, on the attempts. The third leaves room for people
   * who always or never have the event and are too rare to be in the sample.
   */
  Interval interval(double rate, double variance, long attempts) {
    double unseen = 1 - Math.pow(Interval.TAIL, 1 / people);
    return new Interval(
            1 - Interval.upperLimit(1 - rate + fall, variance + fall * fall),
            Interval.upperLimit(rate + rise, variance + rise * rise))
        .and(
            attempts == 0
                ? NOTHING
                : Interval.binomial(rate * (double) attempts, (double) attempts))
        .and(new Interval(Math.min(rate, 1 - unseen), Math.max(rate, unseen)))
        .and(byThreshold);
  }

  Evidence plus(Evidence other) {
    return new Evidence(
        people + other.people,
        rise + other.rise,
        fall + other.fall,
        new Interval(
            byThreshold.low() + other.byThreshold.low(),
            byThreshold.high() + other.byThreshold.high()));
  }

  /** Of the mean of splits that together have {@code gain} times the people of one. */
  Evidence over(int splits, double gain) {
    return new Evidence(
        people / splits * gain,
        rise / splits / gain,
        fall / splits / gain,
        new Interval(byThreshold.low() / splits, byThreshold.high() / splits));
  }
}
