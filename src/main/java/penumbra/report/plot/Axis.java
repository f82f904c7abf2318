package penumbra.report.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;

/** One axis of a plot, from {@code low} to {@code high}. */
record Axis(
    String title, Scale scale, double low, double high, List<Double> ticks, boolean percent) {
  enum Scale {
    LINEAR,
    LOG,
    /** In standard deviations, on which normal scores give a straight DET curve. */
    PROBIT
  }

  /** At round numbers, around the range. */
  static Axis linear(String title, double least, double greatest, boolean percent) {
    double span = greatest > least ? greatest - least : Math.max(1, Math.abs(least));
    double unit = Math.pow(10, Math.floor(Math.log10(span / 6)));
    double step =
        unit
            * DoubleStream.of(1, 2, 5, 10).filter(n -> span / (n * unit) <= 6.001).min().orElse(10);
    double first = Math.floor(least / step + 1e-9);
    int steps = (int) Math.max(1, Math.ceil(greatest / step - 1e-9) - first);
    List<Double> ticks = IntStream.rangeClosed(0, steps).mapToObj(i -> (first + i) * step).toList();
    return new Axis(title, Scale.LINEAR, ticks.get(0), ticks.get(steps), ticks, percent);
  }

  /** In whole decades around a positive range. */
  static Axis log(String title, double least, double greatest) {
    int first = (int) Math.floor(Math.log10(least) + 1e-9);
    int last = (int) Math.max(first + 1, Math.ceil(Math.log10(greatest) - 1e-9));
    List<Double> ticks = IntStream.rangeClosed(first, last).mapToObj(i -> Math.pow(10, i)).toList();
    return new Axis(title, Scale.LOG, ticks.get(0), ticks.get(last - first), ticks, false);
  }

  /** For a rate, from the decade at or below the least. */
  static Axis probit(String title, double least, double high) {
    double low = log(title, least, 1).low;
    List<Double> ticks =
        DoubleStream.of(1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.05, 0.2, 0.5, 0.8, 0.95)
            .filter(tick -> tick >= low * 0.999 && tick <= high)
            .boxed()
            .toList();
    return new Axis(title, Scale.PROBIT, low, high, ticks, false);
  }

  /** From 0 at the low end to 1 at the high; not finite if the scale has no such value. */
  double place(double value) {
    return (stretched(value) - stretched(low)) / (stretched(high) - stretched(low));
  }

  String label(double tick) {
    if (scale != Scale.LINEAR && (tick < 0.0099 || tick > 9999)) {
      return "1e" + Math.round(Math.log10(tick));
    }
    BigDecimal round =
        BigDecimal.valueOf(percent ? 100 * tick : tick)
            .round(new MathContext(9))
            .stripTrailingZeros();
    return (Math.abs(tick) < 1e7 ? round.toPlainString() : round.toString()) + (percent ? "%" : "");
  }

  private double stretched(double value) {
    return switch (scale) {
      case LINEAR -> value;
      case LOG -> Math.log10(value);
      case PROBIT -> Erf.erfInv(2 * value - 1);
    };
  }
}
