package penumbra.linalg;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;

import java.io.File;
import java.util.Arrays;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas_nolapack;
import org.jspecify.annotations.Nullable;

/** The OpenBLAS that ships in the jar. */
final class OpenBlas {
  private OpenBlas() {}

  /**
   * Unpacks and loads the library, on one thread since Spark runs a task a core, and points netlib
   * and so Breeze at it. Returns why that failed, or null.
   */
  static @Nullable String load() {
    try {
      // JavaCPP unpacks the whole library, LAPACK included, under this name.
      File folder = new File(Loader.load(openblas_nolapack.class)).getParentFile();
      File library = new File(folder, "libopenblas_nolapack.so.0");
      openblas_nolapack.blas_set_num_threads(1);
      System.setProperty("dev.ludovic.netlib.blas.nativeLibPath", library.getPath());
      System.setProperty("dev.ludovic.netlib.lapack.nativeLibPath", library.getPath());
      return null;
    } catch (LinkageError | RuntimeException e) {
      return e.toString();
    }
  }

  /**
   * The product without netlib, whose bridge is Linux-only. JavaCPP copies whole arrays, so it gets
   * only the parts in use.
   */
  static void product(
      boolean transposeB,
      int m,
      int n,
      int k,
      float[] a,
      int aFrom,
      float[] b,
      int bFrom,
      float[] c,
      int cFrom) {
    float[] result = new float[m * n];
    openblas_nolapack.cblas_sgemm(
        CblasRowMajor,
        CblasNoTrans,
        transposeB ? CblasTrans : CblasNoTrans,
        m,
        n,
        k,
        1f,
        Arrays.copyOfRange(a, aFrom, aFrom + m * k),
        k,
        Arrays.copyOfRange(b, bFrom, bFrom + k * n),
        transposeB ? k : n,
        0f,
        result,
        n);
    System.arraycopy(result, 0, c, cFrom, result.length);
  }
}
