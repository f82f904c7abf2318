package penumbra.data;

import java.io.Serializable;
import penumbra.light.SyntheticFace;

/** Where an executor finds a photo's pixels. */
public sealed interface Origin extends Serializable {
  /** A file, by its full path as {@link Storage#show} writes it. */
  record File(String location) implements Origin {}

  /** An image file's contents, from another Spark job. */
  record Bytes(byte[] content) implements Origin {}

  /** A row of a Parquet file. */
  record ParquetRow(RowGroup group, int row) implements Origin {}

  /** A file's time tells it from another that has since replaced it. */
  record RowGroup(String location, long modified, int index) implements Serializable {}

  record Synthetic(SyntheticFace face) implements Origin {}
}
