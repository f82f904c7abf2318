package penumbra.match;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** The best k people so far for each of some probes: highest score first, and ties by id. */
public final class Leaders implements Serializable {
  private static final long serialVersionUID = 1;

  private final int k;
  private final int[] counts;
  private final String[] subjects;
  private final double[] scores;

  public Leaders(int probes, int k) {
    this.k = k;
    counts = new int[probes];
    subjects = new String[probes * k];
    scores = new double[probes * k];
  }

  /** The score that k people have reached, or negative infinity. */
  public double floor(int probe) {
    return counts[probe] < k ? Double.NEGATIVE_INFINITY : scores[probe * k + k - 1];
  }

  /** Offering somebody again changes nothing, so a task may be repeated. */
  public void offer(int probe, String subject, double score) {
    int first = probe * k;
    int place = first + counts[probe];
    for (; place > first && score >= scores[place - 1]; place--) {
      int order = subject.compareTo(subjects[place - 1]);
      if (order == 0) {
        return;
      }
      if (order > 0 && score == scores[place - 1]) {
        break;
      }
    }
    if (place < first + k) {
      counts[probe] = Math.min(k, counts[probe] + 1);
      int behind = first + counts[probe] - 1 - place;
      System.arraycopy(subjects, place, subjects, place + 1, behind);
      System.arraycopy(scores, place, scores, place + 1, behind);
      subjects[place] = subject;
      scores[place] = score;
    }
  }

  public void offerAll(Leaders other) {
    for (int probe = 0; probe < counts.length; probe++) {
      for (int i = probe * k; i < probe * k + other.counts[probe]; i++) {
        offer(probe, other.subjects[i], other.scores[i]);
      }
    }
  }

  public List<Candidate> ranked(int probe) {
    List<Candidate> ranked = new ArrayList<>(counts[probe]);
    for (int i = probe * k; i < probe * k + counts[probe]; i++) {
      ranked.add(new Candidate(subjects[i], scores[i]));
    }
    return ranked;
  }
}
