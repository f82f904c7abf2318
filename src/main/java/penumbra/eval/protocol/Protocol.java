package penumbra.eval.protocol;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import penumbra.error.UsageException;
import penumbra.eval.measure.Breakdown;
import penumbra.linalg.Seeds;
import penumbra.recipe.Call;
import penumbra.source.Person;
import penumbra.source.Sample;
import penumbra.source.table.Columns;

/**
 * How one source is cut into gallery and probes. Chance depends on the seed and on paths, never on
 * the order of a list.
 *
 * @param size the images a person of {@code random}, or the folds of {@code kfold}
 * @param column that of {@code cross}, else empty
 */
public record Protocol(Kind kind, int size, int repeats, String column) {
  private static final int MOST_SPLITS = 1000;
  private static final String FORMS =
      "Give random(images=N, repeats=1), kfold(folds=5), metadata(repeats=1), cross(COLUMN) or bob.";

  public enum Kind {
    RANDOM,
    KFOLD,
    METADATA,
    CROSS,
    BOB
  }

  public static Protocol parse(String text) {
    try {
      Call call = Call.parse(text);
      switch (call.name().toLowerCase(Locale.ROOT).replace("-", "")) {
        case "random" -> {
          Map<String, String> values = call.byName(List.of("images", "repeats"));
          return new Protocol(
              Kind.RANDOM,
              count(values, "images", 0, 1, Integer.MAX_VALUE),
              count(values, "repeats", 1, 1, MOST_SPLITS),
              "");
        }
        case "kfold" -> {
          int folds = count(call.byName(List.of("folds")), "folds", 5, 2, MOST_SPLITS);
          return new Protocol(Kind.KFOLD, folds, folds, "");
        }
        case "metadata" -> {
          int repeats = count(call.byName(List.of("repeats")), "repeats", 1, 1, MOST_SPLITS);
          return new Protocol(Kind.METADATA, 0, repeats, "");
        }
        case "cross" -> {
          String column = call.byName(List.of("column")).getOrDefault("column", "");
          if (column.isEmpty()) {
            throw new IllegalArgumentException("it needs a column");
          }
          return new Protocol(Kind.CROSS, 0, 0, Columns.name(column));
        }
        case "bob" -> {
          call.byName(List.of());
          return new Protocol(Kind.BOB, 0, 0, "");
        }
        default -> throw new IllegalArgumentException("there is none of that name");
      }
    } catch (IllegalArgumentException | UsageException e) {
      String why = e instanceof UsageException ? "" : ": " + e.getMessage();
      throw new UsageException("Cannot use the protocol '" + text + "'" + why + ". " + FORMS);
    }
  }

  /** The splits of labelled samples, whose galleries and probes keep within the two selections. */
  public List<Split> splits(List<Sample> samples, Selection gallery, Selection probes, long seed) {
    List<String> names =
        kind == Kind.CROSS
            ? Selection.values(gallery.of(samples), column)
            : IntStream.rangeClosed(1, repeats).mapToObj(String::valueOf).toList();
    if (names.size() > MOST_SPLITS) {
      throw new UsageException(
          "The column '"
              + column
              + "' has "
              + names.size()
              + " values, and cross takes at most "
              + MOST_SPLITS
              + ". Give another column, or choose values with --gallery-where.");
    }
    List<Person> people = Person.group(gallery.of(samples));
    List<Sample> searchable = probes.of(samples);
    List<Split> splits = new ArrayList<>();
    for (String name : names) {
      List<Sample> enrolled =
          people.stream().flatMap(person -> enrolled(person, name, seed).stream()).toList();
      Set<Sample> taken = Collections.newSetFromMap(new IdentityHashMap<>());
      taken.addAll(enrolled);
      splits.add(
          new Split(
              name,
              "",
              enrolled,
              searchable.stream().filter(sample -> !taken.contains(sample)).toList()));
    }
    return splits;
  }

  private List<Sample> enrolled(Person person, String split, long seed) {
    List<Sample> photos = person.photos();
    return switch (kind) {
      case RANDOM ->
          shuffled(photos, Seeds.derive(seed, "split " + split)).stream().limit(size).toList();
      case KFOLD -> {
        List<Sample> order = shuffled(photos, seed);
        // People start at different folds, so that those with few photos even out.
        int held =
            Math.floorMod(
                Integer.parseInt(split) + Seeds.derive(seed, person.subject()) % size, size);
        yield IntStream.range(0, order.size())
            .filter(i -> i % size != held || order.size() == 1)
            .mapToObj(order::get)
            .toList();
      }
      case CROSS ->
          photos.stream().filter(p -> split.equals(Breakdown.value(p.label(), column))).toList();
      case METADATA, BOB -> photos;
    };
  }

  private static List<Sample> shuffled(List<Sample> photos, long seed) {
    return photos.stream()
        .map(photo -> Map.entry(Seeds.derive(seed, photo.label().path()), photo))
        .sorted(Comparator.comparingLong(Map.Entry::getKey))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static int count(Map<String, String> values, String key, int usual, int least, int most) {
    String text = values.getOrDefault(key, String.valueOf(usual));
    int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
    if (count < least || count > most) {
      throw new IllegalArgumentException(
          key
              + " must be a whole number from "
              + least
              + (most > MOST_SPLITS ? "" : " to " + most));
    }
    return count;
  }
}
