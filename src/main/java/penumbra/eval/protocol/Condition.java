package penumbra.eval.protocol;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import penumbra.error.UsageException;
import penumbra.image.Noise;
import penumbra.image.Occlusion;
import penumbra.linalg.Seeds;
import penumbra.source.Sample;

/**
 * What is done to every probe before it is searched for.
 *
 * @param occlusion the share of its area that is hidden
 * @param noise the deviation of the noise that is added, in grey levels
 */
public record Condition(String name, double occlusion, double noise) {
  public static final Condition CLEAN = new Condition("", 0, 0);

  public Condition {
    if (!(occlusion >= 0 && occlusion <= 1)) {
      throw new UsageException(
          "--occlusion is " + occlusion + ". Give shares from 0 to 1, such as 0,0.1,0.3.");
    }
    if (!(noise >= 0 && noise <= 255)) {
      throw new UsageException(
          "--noise is " + noise + ". Give deviations from 0 to 255 grey levels, such as 0,10.");
    }
  }

  /** Each level of one with each of the other. Either list may be empty. */
  public static List<Condition> all(List<Double> occlusions, List<Double> noises) {
    List<Condition> all = new ArrayList<>();
    for (double occlusion : occlusions.isEmpty() ? List.of(0.0) : occlusions) {
      for (double noise : noises.isEmpty() ? List.of(0.0) : noises) {
        Condition checked = new Condition("", occlusion, noise);
        String name =
            join(
                occlusions.isEmpty() ? "" : "occlusion=" + plain(checked.occlusion),
                noises.isEmpty() ? "" : "noise=" + plain(checked.noise));
        all.add(new Condition(name, occlusion, noise));
      }
    }
    return all.stream().distinct().toList();
  }

  /** The names that are not empty, as one. */
  public static String join(String... names) {
    return Stream.of(names).filter(name -> !name.isEmpty()).collect(Collectors.joining(" "));
  }

  /** Every method, in every split, sees the same damage to a probe. */
  public Sample apply(Sample probe, long seed) {
    Sample edited = probe;
    if (occlusion > 0) {
      long own = Seeds.derive(seed, "occlusion " + probe.label().path());
      edited = edited.edited(new Occlusion(occlusion, own));
    }
    if (noise > 0) {
      edited = edited.edited(new Noise(noise, Seeds.derive(seed, "noise " + probe.label().path())));
    }
    return edited;
  }

  private static String plain(double level) {
    return BigDecimal.valueOf(level).stripTrailingZeros().toPlainString();
  }
}
