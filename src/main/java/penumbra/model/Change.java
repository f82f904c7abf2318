package penumbra.model;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.face.network.Embedder;
import penumbra.face.network.OnnxNetwork;
import penumbra.feature.FeatureSpace;
import penumbra.model.FileName.Kind;
import penumbra.search.Calibration;

/** The step from one version of a model to the next, which takes effect whole or not at all. */
public final class Change {
  private final Model base;
  private final Directory directory;
  private final SegmentWriter.Stamp stamp;
  private final List<Segment> added = new ArrayList<>();
  private final Set<String> dropped = new HashSet<>();
  private final Map<Calibration.Use, Calibration> thresholds = new EnumMap<>(Calibration.Use.class);
  private int arrivals;
  private int removals;
  private @Nullable Commit offered;

  private Change(Model base) {
    this.base = base;
    directory = base.directory();
    Commit commit = base.commit();
    int mode = base.folder().modeAfter(commit.version());
    stamp = new SegmentWriter.Stamp(commit.version() + 1, commit.method().key(), mode);
    thresholds.putAll(commit.thresholds());
  }

  /** Does work that may end in {@link #commit}, and says so if another writer has won meanwhile. */
  public static <T> T apply(Model base, Function<Change, T> work) {
    ModelFolder folder = base.folder();
    Change change = null;
    try {
      base.checkIfSmall();
      // The last writer may have been killed between its commit and its sweep.
      folder.sweep(base.commit());
      change = new Change(base);
      return work.apply(change);
    } catch (Exception e) {
      Commit latest = folder.latest().orElse(base.commit());
      Commit own = change == null ? null : change.offered;
      if (latest.is(base.commit()) || (own != null && latest.follows(own))) {
        throw e;
      }
      folder.sweep(latest);
      throw lost(folder.directory());
    }
  }

  public Model base() {
    return base;
  }

  /** What a {@link SegmentWriter} needs. */
  public SegmentWriter.Stamp stamp() {
    return stamp;
  }

  /** Whether a run that is interrupted, or still going, has written templates. */
  public boolean followsUnfinishedWork() {
    return !unfinished().isEmpty();
  }

  /** The segments that an interrupted run finished for this same version and method. */
  public List<SegmentIndex> leftovers(TaskRunner runner) {
    List<TaskRunner.FileTask<Boolean>> checks = new ArrayList<>();
    List<SegmentIndex> found = new ArrayList<>();
    for (FileName file : unfinished()) {
      try {
        SegmentIndex index = SegmentIndex.read(directory, file);
        if (index.methodKey() == stamp.methodKey()) {
          found.add(index);
          checks.add(isWhole(Extent.covering(index.people())));
        }
      } catch (InputException e) {
        // It was being written when the run stopped.
      }
    }
    long bytes = found.stream().mapToLong(index -> index.segment().bytes()).sum();
    List<Boolean> whole = runner.run("Checking finished work", directory, bytes, checks);
    List<SegmentIndex> usable = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      if (whole.get(i)) {
        usable.add(found.get(i));
      }
    }
    return usable;
  }

  /** Adds the people in these segments, in place of any with the same ids, and returns them. */
  public List<Entry> add(List<Segment> segments) {
    List<Entry> people = Model.peopleIn(directory, segments, base.commit().method());
    for (Entry person : people) {
      if (!dropped.add(person.subject())) {
        throw new IllegalArgumentException("'" + person.subject() + "' is added twice");
      }
    }
    added.addAll(segments);
    arrivals += people.size();
    return people;
  }

  public void remove(Entry person) {
    removals += dropped.add(person.subject()) ? 1 : 0;
  }

  public void setThreshold(Calibration.Use use, Calibration threshold) {
    thresholds.put(use, threshold);
  }

  /** Publishes the new version, and deletes every file that it does not need. */
  public Commit commit(TaskRunner runner) {
    // Relative scores move when anybody leaves.
    int changes = arrivals + (base.pipeline().recipe().isRelative() ? removals : 0);
    thresholds.replaceAll((use, threshold) -> threshold.after(changes));
    Commit next =
        new Commit(
            stamp.version(),
            base.commit().nextLineage(),
            storedMethod(),
            segments(runner),
            storedFraming(),
            thresholds);
    offered = next;
    Commit latest = new Publication(base.folder(), next, stamp.mode()).run();
    if (!latest.follows(next)) {
      throw lost(directory);
    }
    base.folder().sweep(latest);
    return next;
  }

  private List<FileName> unfinished() {
    return base.folder().files().stream()
        .filter(file -> file.kind() == Kind.SEGMENT && file.version() == stamp.version())
        .toList();
  }

  /** A segment that loses anybody is copied without them, so that they are really erased. */
  private List<Segment> segments(TaskRunner runner) {
    Set<Segment> retired = new HashSet<>(Compaction.worthMerging(base.people()));
    for (String subject : dropped) {
      base.find(subject).ifPresent(person -> retired.add(person.extent().segment()));
    }
    List<Entry> moved =
        base.people().stream()
            .filter(person -> retired.contains(person.extent().segment()))
            .filter(person -> !dropped.contains(person.subject()))
            .toList();
    List<TaskRunner.FileTask<Segment>> copies =
        Compaction.segmentSized(moved).stream().map(extents -> copy(extents, stamp)).toList();
    List<Segment> segments = new ArrayList<>(base.commit().segments());
    segments.removeAll(retired);
    segments.addAll(runner.run("Rewriting segments", directory, Extent.bytes(moved), copies));
    segments.addAll(added);
    return segments;
  }

  private Method storedMethod() {
    Method method = base.commit().method();
    FeatureSpace space = base.pipeline().space();
    if (space == null || method.space() != null) {
      return method;
    }
    return method.withSpace(
        write(Kind.SPACE, Method.encode(space, new Encoder()).bytes()), arrivals);
  }

  private StoredFraming storedFraming() {
    StoredFraming stored = base.commit().framing();
    Embedder embedder = base.framing().embedder();
    return new StoredFraming(
        stored.framing(),
        copy(base.framing().detector(), stored.detector()),
        copy(embedder == null ? null : embedder.network(), stored.network()));
  }

  private @Nullable FileName copy(@Nullable OnnxNetwork network, @Nullable FileName written) {
    return network == null || written != null
        ? written
        : write(Kind.NETWORK, NetworkFile.encode(network));
  }

  private FileName write(Kind kind, byte[] body) {
    FileName name = FileName.fresh(kind, stamp.version());
    ModelFile file = new ModelFile(directory, name);
    try {
      file.write(file.seal(body), stamp.mode());
    } catch (IOException e) {
      throw file.unwritable(e);
    }
    return name;
  }

  private static TaskRunner.FileTask<Segment> copy(
      List<Extent> extents, SegmentWriter.Stamp stamp) {
    return directory -> new Records(directory).copy(extents, stamp);
  }

  private static TaskRunner.FileTask<Boolean> isWhole(List<Extent> extents) {
    return directory -> {
      try {
        return new Records(directory).check(extents) > 0;
      } catch (InputException e) {
        return false;
      }
    };
  }

  private static InputException lost(Directory directory) {
    return new InputException(
        "Another command changed the model in '"
            + directory.show()
            + "' first, so this one changed nothing. Run it again.");
  }
}
