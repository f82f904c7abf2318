/** Face shape, albedo, relighting and synthetic people. Uses {@code image} and {@code linalg}. */
@NullMarked
package penumbra.light;

import org.jspecify.annotations.NullMarked;
