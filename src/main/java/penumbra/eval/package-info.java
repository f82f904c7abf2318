/** Protocols, outcomes, and the mergeable tallies that measures come from. Writes nothing. */
@NullMarked
package penumbra.eval;

import org.jspecify.annotations.NullMarked;
