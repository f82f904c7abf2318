/** Image files, to and from pixels. */
@NullMarked
package penumbra.image.codec;

import org.jspecify.annotations.NullMarked;
