/** Sparse coding and dictionary learning: OMP, K-SVD and the lasso. Uses {@code linalg}. */
@NullMarked
package penumbra.sparse;

import org.jspecify.annotations.NullMarked;
