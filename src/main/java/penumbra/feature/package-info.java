/** From an image to a vector, fixed or fitted, one stage a file. Knows nothing of matchers. */
@NullMarked
package penumbra.feature;

import org.jspecify.annotations.NullMarked;
