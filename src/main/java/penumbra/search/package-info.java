/** From scores to each probe's best candidates, and from those to decisions. Never sees Spark. */
@NullMarked
package penumbra.search;

import org.jspecify.annotations.NullMarked;
