/**
 * The contracts from vectors to templates and probes, and from those to scores. Each family of
 * matchers has a package below this one. Never sees a file.
 */
@NullMarked
package penumbra.match;

import org.jspecify.annotations.NullMarked;
