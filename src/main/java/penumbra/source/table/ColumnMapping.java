package penumbra.source.table;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import penumbra.error.UsageException;

/**
 * The user's names for the columns that mean something.
 *
 * @param names by our name for each, such as {@code subject_id}; an empty one means there is none
 */
public record ColumnMapping(Map<String, String> names) implements Serializable {
  public static final ColumnMapping NONE = new ColumnMapping(Map.of());

  private static final List<String> ROLES =
      Stream.of(
              List.of(Columns.PATH, Columns.SUBJECT, Columns.CONTENT, Columns.EMBEDDING),
              PositionColumns.EYES,
              BoxColumns.ROLES,
              BoxColumns.CELL_ROLES)
          .flatMap(List::stream)
          .toList();

  public ColumnMapping {
    names = Map.copyOf(names);
  }

  /** From text such as {@code path=photo,subject_id=who}. */
  public static ColumnMapping parse(String text) {
    Map<String, String> names = new HashMap<>();
    for (String pair : text.split(",", -1)) {
      List<String> sides = Stream.of(pair.split("=", 2)).map(Columns::name).toList();
      int ours = ROLES.contains(role(sides.get(0))) ? 0 : sides.size() - 1;
      String role = role(sides.get(ours));
      if (sides.size() < 2 || !ROLES.contains(role) || names.containsKey(role)) {
        throw new UsageException(
            "--columns has '"
                + pair
                + "'. Give pairs such as path=photo,subject_id=who, with each of these at most once: "
                + String.join(", ", ROLES)
                + ".");
      }
      names.put(role, sides.get(1 - ours));
    }
    return new ColumnMapping(names);
  }

  private static String role(String name) {
    return name.equals("subject") ? Columns.SUBJECT : name;
  }
}
