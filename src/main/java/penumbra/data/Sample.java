package penumbra.data;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import penumbra.image.Edit;

/** A photo that is listed but not yet read. */
public record Sample(Label label, Origin origin, List<Edit> edits) implements Serializable {
  public Sample(Label label, Origin origin) {
    this(label, origin, List.of());
  }

  public Sample edited(Edit edit) {
    return new Sample(label, origin, Stream.concat(edits.stream(), Stream.of(edit)).toList());
  }
}
