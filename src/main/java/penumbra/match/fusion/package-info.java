/** Two matchers as one: the second corrects the first where that is unsure. */
@NullMarked
package penumbra.match.fusion;

import org.jspecify.annotations.NullMarked;
