/** From a photo to its faces: where they are, and how they are cut out. */
@NullMarked
package penumbra.face;

import org.jspecify.annotations.NullMarked;
