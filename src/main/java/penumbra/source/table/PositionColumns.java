package penumbra.source.table;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import penumbra.image.Box;
import penumbra.image.Eyes;
import penumbra.image.Position;
import penumbra.source.Sample;

/** The columns that say where a table's faces are: as others spell them, and as we write them. */
public final class PositionColumns implements Serializable {
  /** In the order of {@link Eyes}' components. */
  static final List<String> EYES = List.of("reye_x", "reye_y", "leye_x", "leye_y");

  private static final long serialVersionUID = 1;
  private static final List<String> BOX = List.of("box_x", "box_y", "box_width", "box_height");
  private static final Pattern FILLER =
      Pattern.compile(
          "landmarks?|keypoints?|^(?:face|kps?|lm|gt|true|manual|pred)|cent(?:er|re)|pos(?:ition)?"
              + "|coord(?:inate)?s?|loc(?:ation)?|(?:px|pixels?)$");
  private static final Pattern EYE = Pattern.compile("eyes?|pupil|iris|(?<=^[xy]?[lr])e(?=[xy]?$)");
  private static final Pattern SIDE_AND_AXIS = Pattern.compile("([xy]?)(left|right|[lr12])([xy]?)");

  private final List<String> eyes;

  /** Or the right and left eye's columns, whose cells may be points as Python prints them. */
  private final List<String> points;

  private final @Nullable BoxColumns box;

  PositionColumns(List<String> columns, ColumnMapping mapping) {
    eyes = eyesAmong(columns, mapping.names());
    points = eyes.isEmpty() && !ignoresEyes(mapping.names()) ? pointsAmong(columns) : List.of();
    BoxColumns found = BoxColumns.among(columns, mapping);
    // Eyes frame a face better, so beside them a box that is in doubt is not worth a refusal.
    boolean spare = !eyes.isEmpty() && found != null && found.form() == BoxColumns.Form.UNKNOWN;
    box = spare ? null : found;
  }

  /** The columns in which to write these samples' positions: none if they have none. */
  public static List<String> namesFor(Collection<Sample> samples) {
    List<String> names = new ArrayList<>();
    if (samples.stream().anyMatch(sample -> sample.position() instanceof Eyes)) {
      names.addAll(EYES);
    }
    if (samples.stream().anyMatch(sample -> sample.position() instanceof Box)) {
      names.addAll(BOX);
    }
    return List.copyOf(names);
  }

  /** What to write in one of the columns of {@link #namesFor}. */
  public static @Nullable Double cell(@Nullable Position position, String column) {
    if (position instanceof Eyes at && EYES.contains(column)) {
      return List.of(at.rightX(), at.rightY(), at.leftX(), at.leftY()).get(EYES.indexOf(column));
    }
    if (position instanceof Box at && BOX.contains(column)) {
      return List.of(at.x(), at.y(), at.width(), at.height()).get(BOX.indexOf(column));
    }
    return null;
  }

  /** Tools disagree on whose left it is, but in an upright photo the positions tell. */
  public static @Nullable Position upright(@Nullable Position position) {
    return position instanceof Eyes at && at.isUpsideDown() ? at.swapped() : position;
  }

  /** Whether the eyes have our own names, by which right and left are the person's. */
  public boolean hasOurEyeNames() {
    return eyes.equals(EYES);
  }

  boolean uses(String column, String cell) {
    return eyes.contains(column)
        || (points.contains(column) && CellText.numbers(cell).length == 2)
        || (box != null && box.uses(column, cell));
  }

  /** Whether a column's cells may each hold several numbers of a position. */
  public boolean takesArrays(String column) {
    return points.contains(column) || (box != null && box.names().equals(List.of(column)));
  }

  String description() {
    return (eyes.isEmpty() ? "" : "; eyes from " + String.join(",", eyes))
        + (box == null || box.form() == BoxColumns.Form.UNKNOWN
            ? ""
            : "; boxes from " + String.join(",", box.names()));
  }

  /** A row's eyes, with right and left as its columns name them, or else its box. */
  public @Nullable Position read(Map<String, String> cells, ToDoubleFunction<String> number) {
    double[] at =
        eyes.isEmpty()
            ? points.stream()
                .map(column -> CellText.numbers(cells.getOrDefault(column, "")))
                .filter(point -> point.length == 2)
                .flatMapToDouble(DoubleStream::of)
                .toArray()
            : eyes.stream().mapToDouble(number).toArray();
    if (at.length == 4
        && isSeen(at[0], at[1])
        && isSeen(at[2], at[3])
        && (at[0] != at[2] || at[1] != at[3])) {
      return new Eyes(at[0], at[1], at[2], at[3]);
    }
    return box == null ? null : box.read(cells, number);
  }

  /** An eye that is hidden or was not found is written as 0,0 or -1,-1, or left out. */
  private static boolean isSeen(double x, double y) {
    return !Double.isNaN(x + y) && (x > 0 || y > 0);
  }

  private static boolean ignoresEyes(Map<String, String> mapped) {
    return EYES.stream().anyMatch(role -> "".equals(mapped.get(role)));
  }

  /** What is left of an eye's column without the words for the eye; empty for any other column. */
  private static String sideAndAxis(String column) {
    Matcher eye = EYE.matcher(FILLER.matcher(Columns.bare(column)).replaceAll(""));
    return eye.find()
        ? eye.replaceAll("")
            .replaceFirst("(?<=t)0$|col(umn)?$", "x")
            .replaceFirst("(?<=t)1$|row$", "y")
        : "";
  }

  private static List<String> pointsAmong(List<String> columns) {
    List<String> sides = columns.stream().map(PositionColumns::sideAndAxis).toList();
    return sides.containsAll(List.of("right", "left"))
        ? List.of(columns.get(sides.indexOf("right")), columns.get(sides.indexOf("left")))
        : List.of();
  }

  private static List<String> eyesAmong(List<String> columns, Map<String, String> mapped) {
    if (ignoresEyes(mapped)) {
      return List.of();
    }
    Map<Integer, String> found = new TreeMap<>();
    for (String column : columns) {
      Matcher parts = SIDE_AND_AXIS.matcher(sideAndAxis(column));
      String axis = parts.matches() ? parts.group(1) + parts.group(3) : "";
      if (axis.length() == 1) {
        int side = parts.group(2).startsWith("r") || parts.group(2).equals("1") ? 0 : 2;
        found.putIfAbsent(side + "xy".indexOf(axis), column);
      }
    }
    for (int i = 0; i < EYES.size(); i++) {
      String name = mapped.getOrDefault(EYES.get(i), EYES.get(i));
      if (columns.contains(name)) {
        found.put(i, name);
      }
    }
    if (!found.isEmpty() && found.size() < EYES.size()) {
      throw new IllegalArgumentException(
          "eye positions need four columns, but there are only "
              + found.values()
              + ". Name them with --columns reye_x=NAME,reye_y=NAME,leye_x=NAME,leye_y=NAME, or"
              + " ignore them with --columns reye_x=");
    }
    return List.copyOf(found.values());
  }
}
