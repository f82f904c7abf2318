/** What an evaluation tries: its methods, splits and conditions. */
@NullMarked
package penumbra.eval.protocol;

import org.jspecify.annotations.NullMarked;
