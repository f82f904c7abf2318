package penumbra.source;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import penumbra.error.InputException;
import penumbra.face.Framing;
import penumbra.image.UnreadableImageException;
import penumbra.linalg.Seeds;

/** Another system's vector for a face. It travels as an image file does, as a sample's bytes. */
public final class Embedding {
  private Embedding() {}

  /** As floats of unit length, where it has a direction. */
  public static byte[] encode(double[] values) {
    // By the largest first, so that no square overflows or vanishes.
    double largest = 0;
    for (double value : values) {
      largest = Math.max(largest, Math.abs(value));
    }
    double squares = 0;
    for (double value : values) {
      squares += (value / largest) * (value / largest);
    }
    double length = Math.sqrt(squares);
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length);
    for (double value : values) {
      bytes.putFloat(largest == 0 ? 0 : (float) (value / largest / length));
    }
    return bytes.array();
  }

  /** Refuses to mix embeddings and images. A synthetic person can be either. */
  public static void requireKind(Sample sample, Framing gallery) {
    boolean given = sample.origin().isEmbedding();
    if (given != gallery.isOfEmbeddings() && !(sample.origin() instanceof Origin.Synthetic)) {
      throw new InputException(
          "'%s' is an %s, but the gallery is of %ss, and the two cannot be compared. Give %<ss, or enrol into a new folder."
              .formatted(
                  sample.label().path(),
                  given ? "embedding" : "image",
                  given ? "image" : "embedding"));
    }
  }

  /** A synthetic person's: a direction at random. */
  static byte[] madeUp(Sample sample, int length) {
    Random random = new Random(Seeds.derive(0, sample.label().path()));
    return encode(DoubleStream.generate(random::nextGaussian).limit(length).toArray());
  }

  /** Fails one that has no direction. */
  static float[] decode(byte[] bytes) throws UnreadableImageException {
    float[] values = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(values);
    if (values.length == 0) {
      throw new UnreadableImageException("its embedding is null or empty");
    }
    // One bad value has made them all NaN.
    if (Float.isNaN(values[0])) {
      throw new UnreadableImageException("its embedding holds a NaN, an infinity or a null");
    }
    if (Arrays.equals(values, new float[values.length])) {
      throw new UnreadableImageException("its embedding is all zeros");
    }
    return values;
  }
}
