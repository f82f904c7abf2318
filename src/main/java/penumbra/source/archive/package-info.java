/** Zip and tar files, read as the folders that they would unpack to. */
@NullMarked
package penumbra.source.archive;

import org.jspecify.annotations.NullMarked;
