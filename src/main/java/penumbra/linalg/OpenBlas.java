package penumbra.linalg;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Objects;
import java.util.Properties;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.openblas.global.openblas_nolapack;
import org.bytedeco.openblas.presets.openblas_nolapack.SetNumThreads;
import org.jspecify.annotations.Nullable;

/**
 * The OpenBLAS that ships in the jar. Linux on x86-64 has two builds: the one for glibc 2.28 takes
 * Intel's processors from 2023 on for Pentium 4s, and so serves only where a recent one cannot
 * load.
 */
final class OpenBlas {
  /** JavaCPP tries the folder with this ending before its platform's own. */
  private static final String RECENT = "-recent";

  private static final String EXTENSION = "platform.extension";

  private static final ThreadLocal<FloatBuffer> MEMORY =
      ThreadLocal.withInitial(() -> FloatBuffer.allocate(0));

  private OpenBlas() {}

  /**
   * Unpacks and loads the library, on one thread since Spark runs a task a core, and points netlib
   * and so Breeze at it. Returns why that failed, or null.
   */
  static @Nullable String load() {
    Properties platform = Loader.loadProperties();
    Object before = platform.setProperty(EXTENSION, RECENT);
    try {
      // JavaCPP unpacks the whole library, LAPACK included, under this name.
      File folder = new File(Loader.load(openblas_nolapack.class)).getParentFile();
      File library = new File(folder, "libopenblas_nolapack.so.0");
      useOneThread(library);
      System.setProperty("dev.ludovic.netlib.blas.nativeLibPath", library.getPath());
      System.setProperty("dev.ludovic.netlib.lapack.nativeLibPath", library.getPath());
      return null;
    } catch (LinkageError | RuntimeException e) {
      return e.toString();
    } finally {
      platform.compute(EXTENSION, (key, ours) -> before);
    }
  }

  /**
   * For a symbol that is not global, such as MKL's that its own call seeks, JavaCPP walks all
   * libraries. That deadlocks in glibc with any thread that is loading one, as Spark's do.
   */
  private static void useOneThread(File library) {
    // It has this name only on Linux.
    if (library.exists()) {
      Loader.loadGlobal(library.getPath());
    }
    Pointer function = Objects.requireNonNull(Loader.addressof("openblas_set_num_threads"));
    try (SetNumThreads threads = new SetNumThreads() {}) {
      threads.put(function).call(1);
    }
  }

  /**
   * The product without netlib, whose bridge needs Linux with glibc 2.34. JavaCPP would copy whole
   * arrays in and out, so the parts in use go through native memory that the thread keeps.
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
    FloatBuffer memory = MEMORY.get();
    int length = m * k + k * n + m * n;
    if (memory.capacity() < length) {
      memory =
          ByteBuffer.allocateDirect(Math.multiplyExact(Float.BYTES, length))
              .order(ByteOrder.nativeOrder())
              .asFloatBuffer();
      MEMORY.set(memory);
    }
    FloatBuffer result = memory.slice(0, m * n);
    openblas_nolapack.cblas_sgemm(
        CblasRowMajor,
        CblasNoTrans,
        transposeB ? CblasTrans : CblasNoTrans,
        m,
        n,
        k,
        1f,
        memory.slice(m * n, m * k).put(0, a, aFrom, m * k),
        k,
        memory.slice(m * n + m * k, k * n).put(0, b, bFrom, k * n),
        transposeB ? k : n,
        0f,
        result,
        n);
    result.get(0, c, cFrom, m * n);
  }
}
