package penumbra.search;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One chunk of probes against the whole gallery.
 *
 * @param index its place among the chunks
 * @param tally of all its pairs, if the query has a tallier
 */
public record ChunkResult<T>(long index, List<Outcome> outcomes, @Nullable T tally)
    implements Serializable {}
