/** Matchers that are fitted on everybody at once, and so limit the gallery. */
@NullMarked
package penumbra.match.joint;

import org.jspecify.annotations.NullMarked;
