package penumbra.face.cascade;

import java.util.Arrays;

/**
 * The windows that a cascade has not yet refused. Each feature is taken over all of them in one
 * loop without branches, which is faster than taking each window through all the features.
 */
final class Sieve {
  private final int[] sums;
  private final int[] offsets;
  private final float[] spreads;
  private final float[] margins;
  private final float[] totals;
  private final float[] inTree;
  private final int[] values;
  private int count;

  Sieve(int[] sums, int capacity) {
    this.sums = sums;
    offsets = new int[capacity];
    spreads = new float[capacity];
    margins = new float[capacity];
    totals = new float[capacity];
    values = new int[capacity];
    inTree = new float[capacity];
    Arrays.fill(inTree, 1);
  }

  void clear() {
    count = 0;
  }

  /** A window without any spread is refused at once. */
  void add(int offset, float spread) {
    if (spread > 0) {
      offsets[count] = offset;
      spreads[count] = spread;
      margins[count++] = 0;
    }
  }

  int count() {
    return count;
  }

  int offset(int window) {
    return offsets[window];
  }

  /** Summed over the stages so far. */
  float margin(int window) {
    return margins[window];
  }

  void sift(Cascade.Stage stage) {
    if (count == 0) {
      return;
    }
    Arrays.fill(totals, 0, count, -stage.threshold());
    for (Cascade.Node node : stage.nodes()) {
      apply(node);
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      offsets[kept] = offsets[i];
      spreads[kept] = spreads[i];
      margins[kept] = margins[i] + totals[i];
      kept += 1 - sign(totals[i]);
    }
    count = kept;
  }

  private void apply(Cascade.Node node) {
    int[] corners = node.corners();
    int a = corners[0];
    int b = corners[1];
    int c = corners[2];
    int d = corners[3];
    int e = corners[4];
    int f = corners[5];
    int g = corners[6];
    int h = corners[7];
    int first = node.weights()[0];
    int second = node.weights()[1];
    int[] sums = this.sums;
    for (int i = 0; i < count; i++) {
      int at = offsets[i];
      values[i] = first * sum(sums, at, a, b, c, d) + second * sum(sums, at, e, f, g, h);
    }
    if (corners.length > 8) {
      addThird(corners[8], corners[9], corners[10], corners[11], node.weights()[2]);
    }
    float threshold = node.threshold();
    float[] leaves = node.leaves();
    float[] next = node.next();
    if (node.alone()) {
      for (int i = 0; i < count; i++) {
        totals[i] += leaves[sign(values[i] - threshold * spreads[i])];
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      int below = sign(values[i] - threshold * spreads[i]);
      totals[i] += inTree[i] * leaves[below];
      inTree[i] = next[below];
    }
  }

  private void addThird(int a, int b, int c, int d, int weight) {
    for (int i = 0; i < count; i++) {
      values[i] += weight * sum(sums, offsets[i], a, b, c, d);
    }
  }

  private static int sum(int[] sums, int at, int a, int b, int c, int d) {
    return sums[at + a] - sums[at + b] - sums[at + c] + sums[at + d];
  }

  /** 1 if negative, and otherwise 0. */
  private static int sign(float value) {
    return Float.floatToRawIntBits(value) >>> 31;
  }
}
