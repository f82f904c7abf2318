package penumbra.source.table;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.image.Box;

/**
 * The four columns that hold a table's boxes, or the one that holds all four numbers, and what
 * their numbers are.
 */
record BoxColumns(List<String> names, Form form) implements Serializable {
  static final List<String> ROLES = List.of("x", "y", "width", "height");

  /** For a box in one cell. */
  static final List<String> CELL_ROLES = List.of("xywh", "xyxy");

  private static final String IGNORE = "If these are not faces' boxes, add --columns x=";
  private static final Pattern ONE_CELL = Pattern.compile("(?:face)?(?:b?box|boundingbox|rect)");

  enum Form {
    // First, since a width and height beside two corners are the photo's.
    CORNERS(
        "xmin ymin xmax ymax",
        "minx miny maxx maxy",
        "left top right bottom",
        "x0 y0 x1 y1",
        "x1 y1 x2 y2",
        "startx starty endx endy",
        "topleftx toplefty bottomrightx bottomrighty"),
    CORNER_AND_SIZE(
        "x y w h",
        "x y width height",
        "left top w h",
        "left top width height",
        "x1 y1 w h",
        "x1 y1 width height",
        "xmin ymin w h",
        "xmin ymin width height"),
    CENTRE_AND_SIZE(
        "cx cy w h",
        "cx cy width height",
        "xcenter ycenter width height",
        "centerx centery width height"),
    /** One cell, which some detectors fill with two corners and others with a corner and a size. */
    UNKNOWN;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<List<String>> spellings;

    Form(String... spellings) {
      this.spellings = Stream.of(spellings).map(four -> List.of(four.split(" ", -1))).toList();
    }
  }

  private static final List<String> PREFIXES =
      List.of(
          ("box bbox bb boundingbox face facebox facebbox facerect facerectangle facialarea rect roi"
                  + " region det detection ")
              .split(" ", -1));

  static @Nullable BoxColumns among(List<String> columns, ColumnMapping mapping) {
    Map<String, String> mapped = mapping.names();
    if (ROLES.stream().anyMatch(role -> "".equals(mapped.get(role)))) {
      return null;
    }
    for (String role : CELL_ROLES) {
      String name = mapped.getOrDefault(role, role);
      if (columns.contains(name)) {
        return new BoxColumns(
            List.of(name), role.equals("xywh") ? Form.CORNER_AND_SIZE : Form.CORNERS);
      }
    }
    if (ROLES.stream()
        .anyMatch(role -> mapped.containsKey(role) && columns.contains(mapped.get(role)))) {
      List<String> names = ROLES.stream().map(role -> mapped.getOrDefault(role, role)).toList();
      if (!columns.containsAll(names)) {
        throw new IllegalArgumentException(
            "--columns takes boxes from " + names + ", but the columns are " + columns);
      }
      return new BoxColumns(names, Form.CORNER_AND_SIZE);
    }
    List<String> bare = columns.stream().map(Columns::bare).toList();
    for (String prefix : PREFIXES) {
      for (Form form : Form.values()) {
        for (List<String> spelling : form.spellings) {
          List<String> wanted = spelling.stream().map(prefix::concat).toList();
          // Points numbered past two are landmarks.
          boolean landmarks = spelling.contains("x1") && bare.contains(prefix + "x3");
          if (!landmarks && bare.containsAll(wanted)) {
            return new BoxColumns(
                wanted.stream().map(name -> columns.get(bare.indexOf(name))).toList(), form);
          }
        }
      }
    }
    return columns.stream()
        .filter(name -> ONE_CELL.matcher(Columns.bare(name)).matches())
        .findFirst()
        .map(name -> new BoxColumns(List.of(name), Form.UNKNOWN))
        .orElse(null);
  }

  boolean uses(String column, String cell) {
    return names.contains(column) && (form != Form.UNKNOWN || CellText.numbers(cell).length == 4);
  }

  /** Null for what detectors write where they found nothing: no numbers, or no size. */
  @Nullable Box read(Map<String, String> cells, ToDoubleFunction<String> number) {
    try {
      if (names.size() > 1) {
        return box(names.stream().mapToDouble(number).toArray());
      }
      String name = names.get(0);
      String cell = cells.getOrDefault(name, "");
      double[] at = CellText.numbers(cell);
      if (form == Form.UNKNOWN && at.length == 4) {
        throw new IllegalArgumentException(
            "%s is '%s', which may end with a size or with a corner. Add --columns xywh=%1$s or xyxy=%1$s"
                .formatted(name, cell));
      }
      if (form != Form.UNKNOWN && at.length != 4 && !MissingValue.matches(cell.replace("[]", ""))) {
        throw new IllegalArgumentException(
            name + " is '" + cell + "', where four numbers should be");
      }
      return at.length == 4 ? box(at) : null;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(e.getMessage() + ". " + IGNORE, e);
    }
  }

  private @Nullable Box box(double[] at) {
    double width = form == Form.CORNERS ? at[2] - at[0] : at[2];
    double height = form == Form.CORNERS ? at[3] - at[1] : at[3];
    if (Double.isNaN(at[0] + at[1]) || !(width > 0 && height > 0)) {
      return null;
    }
    double back = form == Form.CENTRE_AND_SIZE ? 0.5 : 0;
    return new Box(at[0] - back * width, at[1] - back * height, width, height);
  }
}
