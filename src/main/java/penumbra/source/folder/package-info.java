/** Folders of images, and who their paths say that each shows. */
@NullMarked
package penumbra.source.folder;

import org.jspecify.annotations.NullMarked;
