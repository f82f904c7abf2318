package penumbra.data;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.image.Alignment;
import penumbra.image.Edit;

/** A photo that is listed but not yet read. */
public record Sample(Label label, Origin origin, List<Edit> edits) implements Serializable {
  public Sample(Label label, Origin origin) {
    this(label, origin, List.of());
  }

  /** The alignment by eye positions, which can only be the first edit. */
  public @Nullable Alignment alignment() {
    return !edits.isEmpty() && edits.get(0) instanceof Alignment first ? first : null;
  }

  public Sample edited(Edit edit) {
    return new Sample(label, origin, Stream.concat(edits.stream(), Stream.of(edit)).toList());
  }
}
