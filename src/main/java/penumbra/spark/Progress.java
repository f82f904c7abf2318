package penumbra.spark;

/** Hears how far each Spark job is, on Spark's listener thread. */
@FunctionalInterface
public interface Progress {
  /** A job ends with {@code done == total}, also when it fails. */
  void update(String activity, int done, int total);
}
