package penumbra.match;

/**
 * A matcher whose score depends on one template and one probe alone, so its galleries shard freely.
 */
public non-sealed interface PersonMatcher extends Matcher {}
