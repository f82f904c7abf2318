/** Nearest neighbour: a person keeps every vector, and scores by the closest. */
@NullMarked
package penumbra.match.neighbour;

import org.jspecify.annotations.NullMarked;
