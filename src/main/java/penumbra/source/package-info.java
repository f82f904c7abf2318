/**
 * Sources of photos: listing them on the driver, reading them in a task, and accounting for every
 * file.
 */
@NullMarked
package penumbra.source;

import org.jspecify.annotations.NullMarked;
