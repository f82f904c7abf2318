package penumbra.data;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import penumbra.image.Alignment;
import penumbra.image.Edit;
import penumbra.image.Eyes;
import penumbra.image.Size;
import penumbra.light.Placement;

/** Makes one source's samples. Equal ids and metadata are shared, in memory and when serialised. */
final class SampleMaker {
  private static final Size CROP = new Size(192, 168);

  private final List<Edit> defaultEdits;
  private final Map<String, String> texts = new HashMap<>();
  private final Map<Map<String, String>, Map<String, String>> maps = new HashMap<>();

  SampleMaker(@Nullable Eyes eyes) {
    defaultEdits = eyes == null ? List.of() : aligned(eyes);
  }

  /**
   * Makes a sample, using up {@code cells}.
   *
   * @param cells its subject_id and metadata, where empty means unknown
   */
  Sample make(String path, Origin origin, Map<String, String> cells, @Nullable Eyes eyes) {
    cells.values().removeIf(String::isEmpty);
    String name = FileNames.stem(path.replace('\\', '/'));
    cells.putIfAbsent("name", name);
    YaleLight.metadata(name).forEach(cells::putIfAbsent);
    cells.replaceAll((column, text) -> texts.computeIfAbsent(text, same -> same));
    String subject = cells.remove(Columns.SUBJECT);
    Map<String, String> metadata = maps.computeIfAbsent(Map.copyOf(cells), same -> same);
    return new Sample(
        new Label(path, subject, metadata), origin, eyes == null ? defaultEdits : aligned(eyes));
  }

  private static List<Edit> aligned(Eyes eyes) {
    return List.of(new Alignment(eyes, CROP, Placement.TIGHT.eyeX(), Placement.TIGHT.eyeY()));
  }
}
