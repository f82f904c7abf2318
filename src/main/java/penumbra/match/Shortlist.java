package penumbra.match;

import java.util.Arrays;

/**
 * One probe's best people by fast score: the top k, and everybody so near the k-th that rescoring
 * might put them ahead.
 */
public final class Shortlist {
  private final float margin;

  /** The k highest scores, as a heap with the least first. */
  private final float[] highest;

  private int[] people = new int[32];
  private float[] scores = new float[32];
  private int size;
  private float floor;

  /**
   * @param tolerance the scorer's
   * @param known a reported score that k people elsewhere have reached, or negative infinity
   */
  public Shortlist(int k, float tolerance, double known) {
    margin = 2 * tolerance;
    highest = new float[k];
    Arrays.fill(highest, Float.NEGATIVE_INFINITY);
    floor = Math.nextDown((float) known) - tolerance;
  }

  /** A fast score below this cannot matter. It only rises. */
  public float floor() {
    return floor;
  }

  /** What the floor would be, were further people offered with these scores. */
  public float floorWith(float[] further) {
    float[] all = Arrays.copyOf(highest, highest.length + further.length);
    System.arraycopy(further, 0, all, highest.length, further.length);
    Arrays.sort(all);
    return Math.max(floor, all[further.length] - margin);
  }

  /** Each person is offered at most once. */
  public void offer(int person, float score) {
    if (score < floor) {
      return;
    }
    if (score > highest[0]) {
      replaceLeast(score);
      floor = Math.max(floor, highest[0] - margin);
    }
    if (size == people.length && size() > people.length / 2) {
      people = Arrays.copyOf(people, 2 * people.length);
      scores = Arrays.copyOf(scores, people.length);
    }
    people[size] = person;
    scores[size++] = score;
  }

  /** Offers people 0 to {@code count}, whose scores start at {@code from}. */
  public void offerAll(float[] row, int from, int count) {
    for (int person = 0; person < count; person++) {
      if (row[from + person] >= floor) {
        offer(person, row[from + person]);
      }
    }
  }

  /** Drops whoever fell below the floor, and counts the rest. */
  public int size() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (scores[i] >= floor) {
        people[kept] = people[i];
        scores[kept++] = scores[i];
      }
    }
    size = kept;
    return size;
  }

  public int person(int index) {
    return people[index];
  }

  public float score(int index) {
    return scores[index];
  }

  private void replaceLeast(float score) {
    int place = 0;
    for (int child = 1; child < highest.length; child = 2 * place + 1) {
      if (child + 1 < highest.length && highest[child + 1] < highest[child]) {
        child++;
      }
      if (highest[child] >= score) {
        break;
      }
      highest[place] = highest[child];
      place = child;
    }
    highest[place] = score;
  }
}
