package penumbra.match;

import java.util.Arrays;
import java.util.List;

/**
 * Some people's {@link Signs}, which tell cheaply who resembles a probe. Agreement is the share of
 * the probe's clear signs that a person has, less the share that they lack, with each region of the
 * face at its own best shift.
 */
final class SignIndex {
  private static final int WORDS_A_REGION = 8;
  private static final float HALF_SIZE_WEIGHT = 0.6f;
  private static final float OUTLINE_WEIGHT = 1.5f;

  /** The outlines of strangers often agree this far. */
  private static final float OUTLINE_BAR = 0.4f;

  private final PatchLayout layout;
  private final int people;
  private final float[] evenness;

  /** Word by word, so that the JIT counts bits for many people at once. */
  private final int[][] words;

  SignIndex(PatchLayout layout, List<PatchTemplate> templates) {
    this.layout = layout;
    people = templates.size();
    evenness = new float[people];
    words = new int[layout.signWords()][people];
    for (int person = 0; person < people; person++) {
      evenness[person] = templates.get(person).evenness();
      for (int word = 0; word < words.length; word++) {
        words[word][person] = templates.get(person).signs(word);
      }
    }
  }

  /** Each person's likeness, which depends on that person and the probe alone. */
  float[] likeness(PatchProbe probe) {
    int outlineWord = layout.firstOutlineWord();
    Agreement full = atBestShifts(probe, 0, layout.fullWords());
    Agreement half = atBestShifts(probe, layout.fullWords(), outlineWord);
    int[] surplus = new int[people];
    count(probe, outlineWord, words.length, Signs.UNSHIFTED, surplus);
    Agreement outline = new Agreement(surplus, scale(probe, outlineWord, words.length));
    float outlineWeight = OUTLINE_WEIGHT * probe.weight(layout.outline());
    float[] likeness = new float[people];
    for (int person = 0; person < people; person++) {
      likeness[person] =
          full.of(person)
              + HALF_SIZE_WEIGHT * half.of(person)
              + outlineWeight * evenness[person] * Math.max(0, outline.of(person) - OUTLINE_BAR);
    }
    return likeness;
  }

  private record Agreement(int[] surplus, float scale) {
    float of(int person) {
      return scale * surplus[person];
    }
  }

  private Agreement atBestShifts(PatchProbe probe, int from, int to) {
    int[] total = new int[people];
    int[] best = new int[people];
    int[] surplus = new int[people];
    for (int first = from; first < to; first += WORDS_A_REGION) {
      int end = Math.min(to, first + WORDS_A_REGION);
      count(probe, first, end, 0, best);
      for (int shift = 1; shift < Signs.SHIFTS; shift++) {
        count(probe, first, end, shift, surplus);
        keepGreater(best, surplus);
      }
      add(total, best);
    }
    return new Agreement(total, scale(probe, from, to));
  }

  /** Each person's agreeing signs less half of all clear signs. */
  private void count(PatchProbe probe, int from, int to, int shift, int[] surplus) {
    Arrays.fill(surplus, clearSigns(probe, from, to, shift) / 2);
    for (int word = from; word < to; word++) {
      int at = Signs.index(word, shift);
      subtractMisses(surplus, words[word], probe.signs(at), probe.signs(at + 1));
    }
  }

  private static float scale(PatchProbe probe, int from, int to) {
    return 2f / (clearSigns(probe, from, to, Signs.UNSHIFTED) + 1);
  }

  private static int clearSigns(PatchProbe probe, int from, int to, int shift) {
    int clear = 0;
    for (int word = from; word < to; word++) {
      clear += Integer.bitCount(probe.signs(Signs.index(word, shift) + 1));
    }
    return clear;
  }

  private static void subtractMisses(int[] surplus, int[] words, int signs, int clear) {
    for (int i = 0; i < surplus.length; i++) {
      surplus[i] -= Integer.bitCount((words[i] ^ signs) & clear);
    }
  }

  private static void keepGreater(int[] best, int[] values) {
    for (int i = 0; i < best.length; i++) {
      // Math.max of ints is not vectorised on JDK 17.
      int lead = best[i] - values[i];
      best[i] -= lead & lead >> 31;
    }
  }

  private static void add(int[] sums, int[] values) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += values[i];
    }
  }
}
