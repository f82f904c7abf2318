/** Parquet tables of images: reading them by row, and writing packs. */
@NullMarked
package penumbra.source.parquet;

import org.jspecify.annotations.NullMarked;
