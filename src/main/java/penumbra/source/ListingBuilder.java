package penumbra.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import penumbra.image.Eyes;
import penumbra.image.Position;
import penumbra.source.table.Columns;
import penumbra.source.table.PositionColumns;

/**
 * Gathers one source's rows, and settles what only all of them can tell: whose left eye is meant,
 * and whether ids are ambiguous. Equal ids and metadata are shared, in memory and when serialised.
 */
public final class ListingBuilder {
  private final ReadOptions options;
  private final List<Sample> samples = new ArrayList<>();
  private final Map<String, String> texts = new HashMap<>();
  private final Map<Map<String, String>, Map<String, String>> maps = new HashMap<>();
  private boolean lacksIds;
  private int upright;
  private int upsideDown;
  private boolean ourEyeNames = true;

  public ListingBuilder(ReadOptions options) {
    this.options = options;
  }

  /** Adds a row, whose cells and faults are those of {@link Columns#sample}. */
  public void add(Columns columns, String path, Origin origin, Map<String, String> cells) {
    add(columns, path, origin, cells, Columns.numbers(cells));
  }

  public void add(
      Columns columns,
      String path,
      Origin origin,
      Map<String, String> cells,
      ToDoubleFunction<String> number) {
    Position position = columns.positions().read(cells, number);
    if (position instanceof Eyes eyes) {
      upsideDown += eyes.isUpsideDown() ? 1 : 0;
      upright += eyes.swapped().isUpsideDown() ? 1 : 0;
      ourEyeNames &= columns.positions().hasOurEyeNames();
    }
    Label label = shared(columns.label(path, cells));
    lacksIds |= label.subject() == null && columns.subject() != null;
    samples.add(new Sample(label, origin, position, List.of()));
  }

  /**
   * The listing of all rows.
   *
   * @param source its name, for messages
   */
  public Listing build(String source, List<Unused> skipped, String labelling) {
    List<Sample> placed = samples.stream().map(this::place).toList();
    String gaps =
        "; none where the id is empty, or NA or the like without quotes. To give some, fill it in";
    return new Listing(
        options.ids().within(source, placed), skipped, labelling + (lacksIds ? gaps : ""));
  }

  private Sample place(Sample sample) {
    if (!(sample.position() instanceof Eyes eyes)) {
      return sample.position() == null ? sample.at(options.eyes()) : sample;
    }
    if (upsideDown > upright) {
      return sample.at(PositionColumns.upright(eyes.swapped()));
    }
    // Our own names, used as we define them, can also describe a photo that is upside down.
    return ourEyeNames ? sample : sample.at(PositionColumns.upright(eyes));
  }

  private Label shared(Label label) {
    Map<String, String> metadata = maps.get(label.metadata());
    if (metadata == null) {
      Map<String, String> copy = new HashMap<>(label.metadata());
      copy.replaceAll((column, text) -> shared(text));
      metadata = Map.copyOf(copy);
      maps.put(metadata, metadata);
    }
    String subject = label.subject();
    return new Label(label.path(), subject == null ? null : shared(subject), metadata);
  }

  private String shared(String text) {
    return texts.computeIfAbsent(text, same -> same);
  }
}
