/** Stored models: immutable segments and numbered commits, through Hadoop's file systems. */
@NullMarked
package penumbra.model;

import org.jspecify.annotations.NullMarked;
