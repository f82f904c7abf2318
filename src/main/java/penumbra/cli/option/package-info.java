/** Options that several commands share. */
@NullMarked
package penumbra.cli.option;

import org.jspecify.annotations.NullMarked;
