package penumbra.eval.protocol;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import penumbra.error.InputException;
import penumbra.source.Accounting;
import penumbra.source.Listing;
import penumbra.source.Sample;
import penumbra.source.Unused;

/** Follows each listed file through a run, so that it counts once however many trials read it. */
public final class InputLog {
  private final Function<String, Listing> sources;
  private final Map<String, Listing> listings = new LinkedHashMap<>();
  private final Set<Sample> read = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Sample, Unused> failed = new IdentityHashMap<>();
  private final SortedSet<String> lost = new TreeSet<>();

  public InputLog(Function<String, Listing> sources) {
    this.sources = sources;
  }

  /** A source's photos that say whom they show. A source that is named twice is listed once. */
  public List<Sample> labelled(String source) {
    List<Sample> samples = listings.computeIfAbsent(source, sources).samples();
    List<Sample> labelled = samples.stream().filter(s -> s.label().subject() != null).toList();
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

  /** Notes that these listed samples were read, and which of them in vain. */
  public void read(List<Sample> samples, List<Unused> failures) {
    read.addAll(samples);
    Map<String, Unused> byPath = new HashMap<>();
    failures.forEach(failure -> byPath.put(failure.path(), failure));
    for (Sample sample : byPath.isEmpty() ? List.<Sample>of() : samples) {
      Unused failure = byPath.get(sample.label().path());
      if (failure != null) {
        failed.put(sample, failure);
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
        if (failed.containsKey(sample)) {
          unused.add(failed.get(sample));
        } else if (!read.contains(sample)) {
          unused.add(
              Unused.skipped(
                  sample.label().path(),
                  sample.label().subject() == null
                      ? "nothing says whom it shows"
                      : "the protocol does not use it"));
        }
      }
    }
    return Accounting.of(List.copyOf(listings.values()), unused);
  }
}
