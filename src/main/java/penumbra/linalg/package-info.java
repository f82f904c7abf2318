/** Matrices, products and decompositions: the only door to Breeze and BLAS. */
@NullMarked
package penumbra.linalg;

import org.jspecify.annotations.NullMarked;
