/**
 * The RDD stages: thin calls into the packages above. With api, the only one that imports Spark.
 */
@NullMarked
package penumbra.spark;

import org.jspecify.annotations.NullMarked;
