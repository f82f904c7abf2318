/** From scores to rates, curves and their intervals. */
@NullMarked
package penumbra.eval.measure;

import org.jspecify.annotations.NullMarked;
