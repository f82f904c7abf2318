package penumbra.eval.protocol;

import java.util.List;
import penumbra.eval.measure.Breakdown;
import penumbra.image.Size;
import penumbra.light.SyntheticFace;
import penumbra.source.IdMatching;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.SyntheticPeople;
import penumbra.storage.Storage;

/**
 * Synthetic people, enrolled from one image and searched for in other lights, among strangers.
 *
 * @param photos whether the faces must be found first, in scenes
 */
public record DemoDesign(boolean photos) implements Design {
  public static final String SYNTHETIC =
      "These faces are synthetic. They show speed and plumbing, and say nothing of accuracy on real faces.";

  private static final Size SIZE = new Size(64, 56);
  private static final int PEOPLE = 30;
  private static final int STRANGERS = 10;
  private static final int PROBES_A_PERSON = 10;

  /** In degrees. Drawn faces are too plain to be placed steadily under harder light. */
  private static final int MOST_ANGLE_IN_PHOTOS = 40;

  @Override
  public Plan plan(
      List<NamedRecipe> methods, long seed, InputLog log, Storage storage, IdMatching ids) {
    SyntheticPeople people = new SyntheticPeople(seed, SIZE, photos);
    List<Sample> probes =
        people.samples(PEOPLE + STRANGERS, 1, 1 + PROBES_A_PERSON).stream()
            .filter(probe -> !photos || isGentlyLit(probe))
            .toList();
    Split split =
        new Split(
            "1", "", log.made("gallery", people.samples(PEOPLE, 0, 1)), log.made("probes", probes));
    return new Plan(
        methods, List.of(split), List.of(Condition.CLEAN), List.of(), Breakdown.NONE, "", seed);
  }

  @Override
  public List<String> caveats() {
    return List.of(SYNTHETIC);
  }

  public static SyntheticPeople people(long seed) {
    return new SyntheticPeople(seed, SIZE);
  }

  private static boolean isGentlyLit(Sample probe) {
    SyntheticFace.Angles light = ((Origin.Synthetic) probe.origin()).face().angles();
    return Math.hypot(light.azimuth(), light.elevation()) <= MOST_ANGLE_IN_PHOTOS;
  }
}
