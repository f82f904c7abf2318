package penumbra.source;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.image.Edit;
import penumbra.image.Position;

/**
 * A photo that is listed but not yet read.
 *
 * @param position where its face is, if its source says so
 * @param edits what is done to the face once it is cropped
 */
public record Sample(Label label, Origin origin, @Nullable Position position, List<Edit> edits)
    implements Serializable {
  public Sample(Label label, Origin origin) {
    this(label, origin, null, List.of());
  }

  public Sample labelled(Label other) {
    return new Sample(other, origin, position, edits);
  }

  public Sample from(Origin other) {
    return new Sample(label, other, position, edits);
  }

  public Sample at(@Nullable Position other) {
    return new Sample(label, origin, other, edits);
  }

  public Sample edited(Edit edit) {
    return new Sample(
        label, origin, position, Stream.concat(edits.stream(), Stream.of(edit)).toList());
  }

  /** A synthetic face with no scene is drawn aligned, and so suits any framing. */
  public boolean isBareSynthetic() {
    return origin instanceof Origin.Synthetic made && !made.inScene();
  }
}
