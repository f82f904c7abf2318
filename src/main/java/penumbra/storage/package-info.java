/** Hadoop's file systems and the local disk, with every name taken literally. */
@NullMarked
package penumbra.storage;

import org.jspecify.annotations.NullMarked;
