package penumbra.match;

/**
 * A matcher whose scores depend on everybody enrolled. Its templates keep the vectors, and its
 * scorer is fitted, deterministically, on the whole gallery in one JVM.
 */
public non-sealed interface JointMatcher extends Matcher {
  /** The most template bytes that a gallery may hold. */
  long capacityBytes();
}
