package penumbra.source;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import penumbra.face.Face;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/**
 * What a source holds once every image has been decoded. Every count is of usable images.
 *
 * @param lost the people left with no usable image
 * @param sizes as stored but upright, before any alignment
 * @param metadata the images that have each value of each key
 * @param duplicates the groups with equal pixels, those that span several people first
 */
public record Inventory(
    Accounting inputs,
    Map<String, Integer> subjects,
    int unlabelled,
    List<String> lost,
    Map<String, Integer> sizes,
    Map<String, Map<String, Integer>> metadata,
    List<List<Label>> duplicates) {

  /** What decoding one image showed: its size and fingerprint, or why it failed. */
  public record Finding(@Nullable Size size, long fingerprint, @Nullable String failure)
      implements Serializable {
    public static Finding of(Sample sample, FaceReader reader) {
      try {
        return reader
            .read(
                sample,
                Face.Wanted.ONLY,
                face -> new Finding(face.photo().size(), face.fingerprint(), null))
            .get(0);
      } catch (UnreadableImageException e) {
        return new Finding(null, 0, String.valueOf(e.getMessage()));
      }
    }
  }

  /** From one finding for each of the listing's samples, in order. */
  public static Inventory of(Listing listing, List<Finding> findings) {
    List<Unused> failures = new ArrayList<>();
    Map<String, Integer> subjects = new TreeMap<>();
    int unlabelled = 0;
    Set<String> lost = new TreeSet<>();
    Map<String, Integer> sizes = new TreeMap<>();
    Map<String, Map<String, Integer>> metadata = new TreeMap<>();
    Map<Long, Label> firsts = new HashMap<>();
    Map<Long, List<Label>> copies = new LinkedHashMap<>();
    for (int i = 0; i < findings.size(); i++) {
      Label label = listing.samples().get(i).label();
      Finding finding = findings.get(i);
      if (finding.failure != null) {
        failures.add(Unused.failed(label, finding.failure));
        if (label.subject() != null) {
          lost.add(label.subject());
        }
        continue;
      }
      if (label.subject() == null) {
        unlabelled++;
      } else {
        count(subjects, label.subject());
      }
      Size size = Objects.requireNonNull(finding.size);
      count(
          sizes,
          listing.samples().get(i).origin().isEmbedding()
              ? size.width() + " values"
              : size.toString());
      label
          .metadata()
          .forEach((key, value) ->
              count(metadata.computeIfAbsent(key, unseen -> new TreeMap<>()), value));
      Label first = firsts.putIfAbsent(finding.fingerprint, label);
      if (first != null) {
        copies
            .computeIfAbsent(finding.fingerprint, pixels -> new ArrayList<>(List.of(first)))
            .add(label);
      }
    }
    lost.removeIf(subjects::containsKey);
    return new Inventory(
        Accounting.of(List.of(listing), failures),
        subjects,
        unlabelled,
        List.copyOf(lost),
        sizes,
        metadata,
        copies.values().stream()
            .sorted(Comparator.comparing(group -> !spansPeople(group)))
            .toList());
  }

  /** Whether equal images are labelled as different people, so that some label must be wrong. */
  public static boolean spansPeople(List<Label> group) {
    return group.stream().map(Label::subject).filter(id -> id != null).distinct().count() > 1;
  }

  private static void count(Map<String, Integer> counts, String value) {
    counts.merge(value, 1, Integer::sum);
  }
}
