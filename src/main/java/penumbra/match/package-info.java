/** From a person's vectors to a template, and from templates to scores. Never sees a file. */
@NullMarked
package penumbra.match;

import org.jspecify.annotations.NullMarked;
