package penumbra.search;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import penumbra.match.Candidate;

/**
 * One probe's best k candidates: highest score first, and ties by id. Lists merge in any order, in
 * linear time. They are arrays, since millions of them cross Spark's serializer.
 */
public record TopK(int k, String[] subjects, double[] scores) implements Serializable {
  /** An empty list for each of so many probes. */
  static TopK[] empty(int k, int probes) {
    TopK[] lists = new TopK[probes];
    Arrays.fill(lists, of(k, List.of()));
    return lists;
  }

  static void mergeEach(TopK[] into, TopK[] others) {
    Arrays.setAll(into, probe -> into[probe].merge(others[probe]));
  }

  /** The best of different people, in any order. */
  public static TopK of(int k, List<Candidate> candidates) {
    Candidate[] sorted = candidates.toArray(Candidate[]::new);
    Arrays.sort(sorted, Candidate.BEST_FIRST);
    int count = Math.min(k, sorted.length);
    TopK best = new TopK(k, new String[count], new double[count]);
    for (int i = 0; i < count; i++) {
      best.subjects[i] = sorted[i].subject();
      best.scores[i] = sorted[i].score();
    }
    return best;
  }

  /** The score that k people have reached, or negative infinity. */
  public double floor() {
    return scores.length < k ? Double.NEGATIVE_INFINITY : scores[k - 1];
  }

  /** Whoever is in both lists counts once, so a task may be repeated. */
  public TopK merge(TopK other) {
    if (scores.length == 0 || other.scores.length == 0) {
      return scores.length == 0 ? other : this;
    }
    int most = Math.min(k, scores.length + other.scores.length);
    String[] ids = new String[most];
    double[] values = new double[most];
    int count = 0;
    for (int i = 0, j = 0;
        count < most && (i < scores.length || j < other.scores.length);
        count++) {
      int order =
          i == scores.length
              ? 1
              : j == other.scores.length ? -1 : Candidate.BEST_FIRST.compare(get(i), other.get(j));
      ids[count] = order <= 0 ? subjects[i] : other.subjects[j];
      values[count] = order <= 0 ? scores[i] : other.scores[j];
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return new TopK(k, Arrays.copyOf(ids, count), Arrays.copyOf(values, count));
  }

  public List<Candidate> ranked() {
    return IntStream.range(0, scores.length).mapToObj(this::get).toList();
  }

  private Candidate get(int place) {
    return new Candidate(subjects[place], scores[place]);
  }
}
