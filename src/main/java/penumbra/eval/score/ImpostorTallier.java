package penumbra.eval.score;

import java.util.Collections;
import java.util.List;
import penumbra.search.PairTallier;
import penumbra.source.Label;

/**
 * Tallies every labelled probe's score against everybody but the person it shows.
 *
 * @param pairs the number of probes times the number of people
 */
public record ImpostorTallier(long pairs) implements PairTallier<ScoreTally> {
  @Override
  public ScoreTally start() {
    return new ScoreTally(pairs);
  }

  @Override
  public void add(ScoreTally tally, List<Label> probes, List<String> subjects, float[] scores) {
    int people = subjects.size();
    for (int probe = 0; probe < probes.size(); probe++) {
      String subject = probes.get(probe).subject();
      if (subject != null) {
        int mate = Collections.binarySearch(subjects, subject);
        int row = probe * people;
        tally.add(scores, row, row + Math.max(0, mate));
        tally.add(scores, row + Math.max(0, mate + 1), row + people);
      }
    }
  }

  @Override
  public ScoreTally merge(ScoreTally first, ScoreTally second) {
    return first.merge(second);
  }
}
