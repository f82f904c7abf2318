package penumbra.example;

import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import penumbra.api.FaceGallery;

/** The example of docs/api.md: enrols a folder a person, and names who each snapshot shows. */
public final class DoorLog {
  private DoorLog() {}

  public static Dataset<Row> identify(
      SparkSession spark, String staff, String snapshots, String model) {
    FaceGallery gallery =
        FaceGallery.at(JavaSparkContext.fromSparkContext(spark.sparkContext()), model);
    gallery.enroll(
        images(spark, staff)
            .selectExpr("path", "content", "element_at(split(path, '/'), -2) as subject_id"));
    return gallery
        .identify(images(spark, snapshots), 1)
        .select("probe", "subject", "score", "decision");
  }

  private static Dataset<Row> images(SparkSession spark, String folder) {
    return spark.read().format("binaryFile").option("recursiveFileLookup", true).load(folder);
  }
}
