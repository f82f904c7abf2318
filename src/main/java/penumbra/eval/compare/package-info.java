/** One run against another, or against a limit. */
@NullMarked
package penumbra.eval.compare;

import org.jspecify.annotations.NullMarked;
