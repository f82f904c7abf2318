package penumbra.api;

import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import penumbra.image.Box;
import penumbra.image.Eyes;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.table.Columns;
import penumbra.spark.Rdd;

/** An image file of one face. A class, since Kryo cannot rebuild a record. */
public final class Face implements Serializable {
  private static final long serialVersionUID = 2;

  private final Supplier<Sample> sample;

  /**
   * @param path its name in results; never opened
   * @param subjectId who it shows, or claims to, which a probe need not say
   * @param content the file's bytes, in any supported format
   */
  public Face(String path, @Nullable String subjectId, byte[] content) {
    this(
        Columns.NONE.sample(
            Objects.requireNonNull(path, "a face needs a path"),
            new Origin.Bytes(Objects.requireNonNull(content, "a face needs content")),
            subjectId == null ? Map.of() : Map.of(Columns.SUBJECT, subjectId)));
  }

  private Face(Sample sample) {
    this.sample = Rdd.wrap(sample);
  }

  /** The same, with the eye that is on the image's left and then the other, in pixels. */
  public Face withEyes(double x1, double y1, double x2, double y2) {
    Eyes eyes = new Eyes(x1, y1, x2, y2);
    return new Face(sample().at(eyes.isUpsideDown() ? eyes.swapped() : eyes));
  }

  /** The same, with a detector's box, in pixels from the top left. */
  public Face withBox(double x, double y, double width, double height) {
    return new Face(sample().at(new Box(x, y, width, height)));
  }

  Sample sample() {
    return sample.get();
  }

  static Rdd<Sample> samples(JavaRDD<Face> faces) {
    return Rdd.from(faces, Face::sample);
  }
}
