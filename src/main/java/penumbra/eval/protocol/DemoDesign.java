package penumbra.eval.protocol;

import java.util.List;
import penumbra.eval.measure.Breakdown;
import penumbra.image.Size;
import penumbra.source.IdMatching;
import penumbra.source.SyntheticPeople;
import penumbra.storage.Storage;

/** Synthetic people, enrolled from one photo and searched for in any light, among strangers. */
public record DemoDesign() implements Design {
  public static final String SYNTHETIC =
      "These faces are synthetic. They show speed and plumbing, and say nothing of accuracy on real faces.";

  private static final int PEOPLE = 30;
  private static final int STRANGERS = 10;
  private static final int PROBES_A_PERSON = 10;

  @Override
  public Plan plan(
      List<NamedRecipe> methods, long seed, InputLog log, Storage storage, IdMatching ids) {
    Split split = synthetic(PEOPLE, STRANGERS, PROBES_A_PERSON, seed, log);
    return new Plan(
        methods, List.of(split), List.of(Condition.CLEAN), List.of(), Breakdown.NONE, "", seed);
  }

  @Override
  public List<String> caveats() {
    return List.of(SYNTHETIC);
  }

  public static SyntheticPeople people(long seed) {
    return new SyntheticPeople(seed, new Size(64, 56));
  }

  public static Split synthetic(int mates, int strangers, int probesEach, long seed, InputLog log) {
    return new Split(
        "1",
        "",
        log.made("gallery", people(seed).samples(mates, 0, 1)),
        log.made("probes", people(seed).samples(mates + strangers, 1, 1 + probesEach)));
  }
}
