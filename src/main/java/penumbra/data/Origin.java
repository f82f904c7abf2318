package penumbra.data;

import java.io.Serializable;
import penumbra.light.SyntheticFace;

/** Where an executor finds a photo's pixels. */
public sealed interface Origin extends Serializable {
  /** A file, by its full path as {@link Storage#show} writes it. */
  record File(String location) implements Origin {}

  /** An image file's contents, from another Spark job. */
  record Bytes(byte[] content) implements Origin {}

  record Synthetic(SyntheticFace face) implements Origin {}
}
