/**
 * What other Spark jobs may call. The only package whose names are kept from release to release.
 */
@NullMarked
package penumbra.api;

import org.jspecify.annotations.NullMarked;
