/** Output folders, and the tables in them. */
@NullMarked
package penumbra.report.output;

import org.jspecify.annotations.NullMarked;
