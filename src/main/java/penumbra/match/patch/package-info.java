/** One small dictionary for each patch of a face: local DFR, from pixels to scores. */
@NullMarked
package penumbra.match.patch;

import org.jspecify.annotations.NullMarked;
