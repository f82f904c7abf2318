package penumbra.model;

import org.jspecify.annotations.Nullable;

/**
 * A stored threshold, and the gallery that it is tied to.
 *
 * @param score the least score of a match
 * @param rate the share of impostors that it was set to let through
 * @param trials how many non-mated searches or pairs it was measured on
 * @param people how many were in the gallery then
 * @param changes how many people have since come in a way that moves impostors' scores
 */
public record Calibration(double score, double rate, long trials, int people, long changes) {
  /** Whether the gallery has changed by more than half, so that the rate no longer holds. */
  public boolean isOutgrown() {
    return changes > people / 2;
  }

  static @Nullable Calibration after(@Nullable Calibration old, int changes) {
    return old == null
        ? null
        : new Calibration(old.score, old.rate, old.trials, old.people, old.changes + changes);
  }

  static @Nullable Calibration decode(Decoder in) {
    if (!in.getFlag()) {
      return null;
    }
    Calibration read =
        new Calibration(in.getDouble(), in.getDouble(), in.getLong(), in.getInt(), in.getLong());
    in.require(
        Double.isFinite(read.score) && read.rate > 0 && read.rate < 1 && read.people > 0,
        "a threshold in it is impossible");
    return read;
  }

  static void encode(@Nullable Calibration value, Encoder out) {
    out.putFlag(value != null);
    if (value != null) {
      out.putDouble(value.score).putDouble(value.rate).putLong(value.trials);
      out.putInt(value.people).putLong(value.changes);
    }
  }
}
