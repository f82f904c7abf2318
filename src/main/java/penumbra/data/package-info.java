/** Sources of images and their accounting, through Hadoop's file systems. */
@NullMarked
package penumbra.data;

import org.jspecify.annotations.NullMarked;
