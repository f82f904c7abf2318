/** Grey images, their decoding and geometry. Knows nothing of file systems. */
@NullMarked
package penumbra.image;

import org.jspecify.annotations.NullMarked;
