/** The scores of all pairs: tallied where they are computed, or read from another system's file. */
@NullMarked
package penumbra.eval.score;

import org.jspecify.annotations.NullMarked;
