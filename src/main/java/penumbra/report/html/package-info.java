/** The offline pages of a run, and the text of their tables. */
@NullMarked
package penumbra.report.html;

import org.jspecify.annotations.NullMarked;
