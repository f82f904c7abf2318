/** The two failures that are the user's to fix. Uses nothing else. */
@NullMarked
package penumbra.error;

import org.jspecify.annotations.NullMarked;
