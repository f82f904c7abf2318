package penumbra.error;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as messages give them. */
public final class Wording {
  private Wording() {}

  public static String people(long count) {
    return count + (count == 1 ? " person" : " people");
  }

  /** For a noun whose plural takes an s. */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** To three significant digits, and never with an exponent. */
  public static String rate(double share) {
    return BigDecimal.valueOf(share).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
