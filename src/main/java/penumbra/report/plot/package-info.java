/** Figures, drawn without fonts or a display. */
@NullMarked
package penumbra.report.plot;

import org.jspecify.annotations.NullMarked;
