/** The output folder: its tables, plots and page. */
@NullMarked
package penumbra.report;

import org.jspecify.annotations.NullMarked;
