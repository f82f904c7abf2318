package penumbra.api;

import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import penumbra.data.Label;
import penumbra.data.Origin;
import penumbra.data.Sample;

/** An image file of one cropped face. A class, since Kryo cannot rebuild a record. */
public final class Face implements Serializable {
  private static final long serialVersionUID = 1;

  private final String path;
  private final @Nullable String subjectId;
  private final byte[] content;

  /**
   * @param path its name in results; never opened
   * @param subjectId who it shows, which a probe need not say
   * @param content the file's bytes, in any supported format
   */
  public Face(String path, @Nullable String subjectId, byte[] content) {
    this.path = Objects.requireNonNull(path, "a face needs a path");
    this.subjectId = subjectId;
    this.content = Objects.requireNonNull(content, "a face needs content");
  }

  Sample sample() {
    String subject = subjectId == null || subjectId.isBlank() ? null : subjectId;
    return new Sample(new Label(path, subject, Map.of()), new Origin.Bytes(content));
  }
}
