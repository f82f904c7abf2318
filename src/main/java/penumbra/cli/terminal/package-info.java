/** What the commands print. */
@NullMarked
package penumbra.cli.terminal;

import org.jspecify.annotations.NullMarked;
