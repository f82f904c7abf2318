package penumbra.eval.protocol;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.source.Accounting;
import penumbra.source.Listing;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.Unused;

/** Follows each listed file through a run, so that it counts once however many trials read it. */
public final class InputLog {
  private record Shown(String path, @Nullable String subject) {}

  private final Function<String, Listing> sources;
  private final Map<String, Listing> listings = new LinkedHashMap<>();

  // By origin, which a sample keeps when it is labelled anew.
  private final Set<Origin> read = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Origin, Unused> failed = new IdentityHashMap<>();
  private final SortedSet<String> lost = new TreeSet<>();

  private final List<Unused> absent = new ArrayList<>();
  private final Charset encoding;

  public InputLog(Function<String, Listing> sources, Charset encoding) {
    this.sources = sources;
    this.encoding = encoding;
  }

  /** Of the run's lists. */
  Charset encoding() {
    return encoding;
  }

  /** All of a source's photos. A source that is named twice is listed once. */
  List<Sample> all(String source) {
    return listings.computeIfAbsent(source, sources).samples();
  }

  /** Notes an image that a list names and its source lacks. */
  void absent(String name, String source) {
    absent.add(Unused.failed(name, "it is not among the images of '" + source + "'"));
  }

  /** A source's photos that say whom they show. */
  public List<Sample> labelled(String source) {
    List<Sample> labelled = all(source).stream().filter(s -> s.label().subject() != null).toList();
    if (labelled.isEmpty()) {
      throw new InputException(
          "Nothing says whom the images of '"
              + source
              + "' show. Give a folder whose own subfolders are the people, a list with a"
              + " subject_id column, or --name-pattern. The command 'identify' takes unlabelled"
              + " probes.");
    }
    return labelled;
  }

  /** Counts photos that come from no file, and returns them. */
  public List<Sample> made(String name, List<Sample> samples) {
    listings.put("\0" + name, new Listing(samples, List.of()));
    return samples;
  }

  /**
   * Notes that these listed samples were read, and which of them in vain. A failure counts against
   * one sample of its person, as several have its path where a list gives a box for each face.
   */
  public void read(List<Sample> samples, List<Unused> failures) {
    samples.forEach(sample -> read.add(sample.origin()));
    Map<Shown, Queue<Unused>> byFace =
        failures.stream()
            .collect(
                Collectors.groupingBy(
                    failure -> new Shown(failure.path(), failure.subject()),
                    Collectors.toCollection(ArrayDeque::new)));
    for (Sample sample : byFace.isEmpty() ? List.<Sample>of() : samples) {
      Queue<Unused> own = byFace.get(new Shown(sample.label().path(), sample.label().subject()));
      if (own != null && !own.isEmpty()) {
        failed.put(sample.origin(), own.remove());
      }
    }
  }

  /** The people whom some gallery lacked, having no usable image. Add to it. */
  public SortedSet<String> lost() {
    return lost;
  }

  public Accounting accounting() {
    List<Unused> unused = new ArrayList<>();
    for (Listing listing : listings.values()) {
      for (Sample sample : listing.samples()) {
        if (failed.containsKey(sample.origin())) {
          unused.add(failed.get(sample.origin()));
        } else if (!read.contains(sample.origin())) {
          unused.add(
              Unused.skipped(
                  sample.label().path(),
                  sample.label().subject() == null
                      ? "nothing says whom it shows"
                      : "the protocol does not use it"));
        }
      }
    }
    List<Listing> all = new ArrayList<>(listings.values());
    all.add(new Listing(List.of(), absent));
    return Accounting.of(all, unused);
  }
}
