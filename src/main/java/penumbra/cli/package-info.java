/** One class a command. The only package that prints or exits. */
@NullMarked
package penumbra.cli;

import org.jspecify.annotations.NullMarked;
