/** Protocols, mergeable tallies and the measures drawn from them. Knows nothing of Spark. */
@NullMarked
package penumbra.eval;

import org.jspecify.annotations.NullMarked;
