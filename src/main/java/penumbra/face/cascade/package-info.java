/**
 * The built-in finder: OpenCV's Haar cascades, run in Java, and the placing of a face by their
 * votes.
 */
@NullMarked
package penumbra.face.cascade;

import org.jspecify.annotations.NullMarked;
