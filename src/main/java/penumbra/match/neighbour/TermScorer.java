package penumbra.match.neighbour;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;
import penumbra.match.MatrixBytes;
import penumbra.match.Probe;
import penumbra.match.Scorer;
import penumbra.match.VectorProbe;

/** Scores for a {@link TermMatcher}. The JIT vectorises the terms, and BLAS their sum. */
final class TermScorer implements Scorer {
  /** Probes that stay in cache while the gallery streams past. */
  private static final int PROBE_TILE = 8;

  private final TermMatcher matcher;
  private final float[][][] people;

  TermScorer(TermMatcher matcher, List<byte[]> templates) {
    this.matcher = matcher;
    people = templates.stream().map(this::prepared).toArray(float[][][]::new);
  }

  @Override
  public int people() {
    return people.length;
  }

  @Override
  public float tolerance() {
    return 1e-4f;
  }

  @Override
  public void scoreAll(List<Probe> probes, float[] scores) {
    float[] terms = new float[people[0][0].length];
    float[] ones = new float[terms.length];
    Arrays.fill(ones, 1);
    ToDoubleFunction<float[]> sum = values -> Blas.dot(values, ones);
    for (int first = 0; first < probes.size(); first += PROBE_TILE) {
      float[][] tile =
          probes.subList(first, Math.min(probes.size(), first + PROBE_TILE)).stream()
              .map(this::prepared)
              .toArray(float[][]::new);
      for (int person = 0; person < people.length; person++) {
        for (int i = 0; i < tile.length; i++) {
          scores[(first + i) * people.length + person] = (float) score(tile[i], person, terms, sum);
        }
      }
    }
  }

  @Override
  public double rescore(Probe probe, int person, float fastScore) {
    float[] vector = prepared(probe);
    return score(
        vector, person, new float[vector.length], terms -> Vectors.mean(terms) * terms.length);
  }

  private double score(float[] probe, int person, float[] terms, ToDoubleFunction<float[]> sum) {
    double least = Double.POSITIVE_INFINITY;
    for (float[] vector : people[person]) {
      matcher.terms(probe, vector, terms);
      least = Math.min(least, sum.applyAsDouble(terms));
    }
    return 1 - least;
  }

  private float[] prepared(Probe probe) {
    float[] vector = VectorProbe.values(probe).clone();
    matcher.prepare(vector);
    return vector;
  }

  private float[][] prepared(byte[] template) {
    Matrix vectors = MatrixBytes.read(template);
    float[][] rows = new float[vectors.rows()][];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = vectors.row(row);
      matcher.prepare(rows[row]);
    }
    return rows;
  }
}
