/** Image filters that suppress lighting, one stage a file. Uses {@code image} and {@code light}. */
@NullMarked
package penumbra.normalize;

import org.jspecify.annotations.NullMarked;
