package penumbra.match.joint;

import java.util.Arrays;
import java.util.List;
import penumbra.linalg.Blas;
import penumbra.linalg.Matrix;
import penumbra.linalg.Vectors;
import penumbra.match.GalleryRows;
import penumbra.match.Probe;
import penumbra.match.Scorer;
import penumbra.match.VectorProbe;
import penumbra.sparse.Lasso;

/** Codes each probe over the whole gallery, as {@link SrcMatcher} defines. */
final class SrcScorer implements Scorer {
  /** The most of the Gram matrix that is kept, in floats. Its other rows are made when needed. */
  private static final int KEPT_PRODUCTS = 1 << 24;

  private final SrcMatcher settings;
  private final Matrix atoms;
  private final int[] starts;
  private final float[][] keptGram;

  SrcScorer(SrcMatcher settings, GalleryRows gallery) {
    this.settings = settings;
    atoms = gallery.rows();
    starts = gallery.starts();
    Matrix kept = atoms.slice(0, Math.min(atoms.rows(), KEPT_PRODUCTS / atoms.rows()));
    Matrix gram = kept.timesTransposed(atoms);
    keptGram = new float[gram.rows()][];
    Arrays.setAll(keptGram, gram::row);
  }

  @Override
  public int people() {
    return starts.length - 1;
  }

  @Override
  public void scoreAll(List<Probe> probes, float[] scores) {
    Lasso lasso = new Lasso(atoms.rows(), atoms.columns());
    double enough = 1 - settings.error() * settings.error();
    for (int probe = 0; probe < probes.size(); probe++) {
      float[] unit = VectorProbe.unit(probes.get(probe));
      float[] products = products(unit);
      double[] code = lasso.solve(this::gramRow, products, settings.weight(), enough);
      double total = magnitude(code, 0, code.length);
      for (int person = 0; person < people(); person++) {
        scores[probe * people() + person] =
            (float)
                (settings.score() == SrcMatcher.Score.RESIDUAL
                    ? explained(code, unit, person)
                    : concentration(code, total, person));
      }
    }
  }

  private float[] gramRow(int atom) {
    return atom < keptGram.length ? keptGram[atom] : products(atoms.row(atom));
  }

  /** One product a vector, so that a probe's code does not depend on the probes beside it. */
  private float[] products(float[] vector) {
    float[] products = new float[atoms.rows()];
    Blas.apply(atoms, vector, products, 0);
    return products;
  }

  private double explained(double[] code, float[] unit, int person) {
    if (magnitude(code, starts[person], starts[person + 1]) == 0) {
      return 0;
    }
    float[] residual = unit.clone();
    for (int atom = starts[person]; atom < starts[person + 1]; atom++) {
      if (code[atom] != 0) {
        Vectors.addScaled(residual, atoms.row(atom), (float) -code[atom]);
      }
    }
    return 1 - Vectors.dot(residual, 0, residual, 0, residual.length);
  }

  private double concentration(double[] code, double total, int person) {
    if (total == 0) {
      return 0;
    }
    double share = magnitude(code, starts[person], starts[person + 1]) / total;
    return people() == 1 ? share : (people() * share - 1) / (people() - 1);
  }

  private static double magnitude(double[] code, int from, int to) {
    double sum = 0;
    for (int atom = from; atom < to; atom++) {
      sum += Math.abs(code[atom]);
    }
    return sum;
  }
}
