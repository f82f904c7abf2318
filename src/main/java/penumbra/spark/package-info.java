/** RDD stages, as thin calls into the other packages. The only package that imports Spark. */
@NullMarked
package penumbra.spark;

import org.jspecify.annotations.NullMarked;
