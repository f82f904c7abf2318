/** The files of an output folder. Measures nothing. */
@NullMarked
package penumbra.report;

import org.jspecify.annotations.NullMarked;
