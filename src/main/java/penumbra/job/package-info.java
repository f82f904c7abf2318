/**
 * One class a use case, from a typed request to a typed result. The command line and the API only
 * adapt these.
 */
@NullMarked
package penumbra.job;

import org.jspecify.annotations.NullMarked;
