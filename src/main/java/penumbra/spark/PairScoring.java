package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import penumbra.face.Face;
import penumbra.image.UnreadableImageException;
import penumbra.match.JointMatcher;
import penumbra.match.Probe;
import penumbra.match.Template;
import penumbra.recipe.Pipeline;
import penumbra.source.FaceReader;
import penumbra.source.Person;
import penumbra.source.Unused;

/**
 * The stage that scores listed pairs. Each photo is described once. References and probes are both
 * cut into blocks, and a task scores the pairs of one block of each, so a description travels once
 * to each task that needs it, however many pairs it is in.
 */
public final class PairScoring {
  private static final long PROBE_BYTES_A_TASK = 32 << 20;
  private static final int PAIRS_A_TASK = 100_000;
  private static final int PHOTOS_A_TASK = 5000;

  private final PhotoReading photos;
  private final Engine engine;
  private final Pipeline pipeline;
  private final Face.Wanted wanted;

  /**
   * What the stage gives the driver.
   *
   * @param scores the matcher's own, for each pair; NaN where a side has no usable photo
   * @param repeated the pairs whose two sides share a photo's pixels
   * @param described the references that were enrolled, and the photos of either side that failed
   */
  public record Scored(double[] scores, BitSet repeated, Training.Summary described)
      implements Serializable {}

  /** Photos that are read together, and the tasks that need them as a reference and as a probe. */
  private record Work(int number, Person person, int[] asReference, int[] asProbe)
      implements Serializable {}

  private record TaskScores(int task, Scored scored) implements Serializable {}

  public PairScoring(PhotoReading photos, Pipeline pipeline, Face.Wanted wanted) {
    this.wanted = wanted;
    this.photos = photos;
    engine = photos.engine();
    this.pipeline = pipeline;
  }

  /**
   * A probe of several photos scores as its best does. A reference that equals the probe of the
   * same number is read once for both.
   *
   * @param reference each pair's place among the references, and {@code probe} among the probes
   */
  public Scored run(List<Person> references, List<Person> probes, int[] reference, int[] probe) {
    int[][] pairsOf = cut(references, probes, reference, probe);
    List<PairBlock> blocks = new ArrayList<>();
    for (int[] pairs : pairsOf) {
      blocks.add(
          new PairBlock(
              Arrays.stream(pairs).map(pair -> reference[pair]).toArray(),
              Arrays.stream(pairs).map(pair -> probe[pair]).toArray()));
    }
    List<Work> work = work(references, probes, blocks);
    Face.Wanted meant = wanted;
    Broadcasted<Pipeline> shared = engine.broadcast(pipeline);
    List<List<Work>> shares =
        Partitioning.balanced(
            work,
            engine.partitionsFor(
                work.size(),
                work.stream().mapToLong(one -> one.person.photos().size()).sum() / PHOTOS_A_TASK),
            one -> one.person.photos().size());
    Rdd<PairBlock.Description> described =
        photos
            .read(
                shares,
                one -> one.person.photos(),
                (one, reader) -> describe(one, reader, meant, shared.get()))
            .flatMap(copies -> copies)
            .sortByKey(PairBlock.Description::key, blocks.size());
    Rdd<TaskScores> scored =
        engine
            .spread(blocks, blocks.size())
            .zipPartitions(
                described,
                (block, own) ->
                    Stream.of(
                        new TaskScores(
                            TaskContext.getPartitionId(),
                            block.next().score(own, shared.get().matcher()))));

    double[] scores = new double[probe.length];
    BitSet repeated = new BitSet();
    List<Training.Summary> summaries = new ArrayList<>();
    engine.stream(
        "Scoring",
        scored,
        part -> {
          int[] pairs = pairsOf[part.task];
          for (int i = 0; i < pairs.length; i++) {
            scores[pairs[i]] = part.scored.scores[i];
          }
          part.scored.repeated.stream().forEach(i -> repeated.set(pairs[i]));
          summaries.add(part.scored.described);
        });
    shared.destroy();
    return new Scored(scores, repeated, Training.Summary.sum(summaries));
  }

  /** The pairs of each task, in order of reference. */
  private int[][] cut(List<Person> references, List<Person> probes, int[] reference, int[] probe) {
    int tasks = engine.partitionsFor(probe.length, probe.length / PAIRS_A_TASK);
    boolean joint = pipeline.matcher() instanceof JointMatcher;
    if (joint) {
      // For its refusal of too many references.
      Gallery.needsShards(
          engine, pipeline, references.size(), photos.footprint().ofGallery(pipeline, references));
    }
    long fitting =
        1 + Person.photoCount(probes) * photos.footprint().ofProbe(pipeline) / PROBE_BYTES_A_TASK;
    int columns = (int) Math.max(fitting, joint ? tasks : (long) Math.sqrt(tasks));
    int rows = joint ? 1 : (tasks + columns - 1) / columns;
    List<LongStream.Builder> blocks =
        Stream.generate(LongStream::builder).limit((long) rows * columns).toList();
    for (int pair = 0; pair < probe.length; pair++) {
      blocks
          .get(reference[pair] % rows * columns + probe[pair] % columns)
          .add(((long) reference[pair] << Integer.SIZE) | pair);
    }
    return blocks.stream()
        .map(block -> block.build().sorted().mapToInt(key -> (int) key).toArray())
        .toArray(int[][]::new);
  }

  /** In order of path, which is how packs and archives are read fastest. */
  private List<Work> work(List<Person> references, List<Person> probes, List<PairBlock> blocks) {
    int[][] asReference = tasksOf(references.size(), blocks, PairBlock::references);
    int[][] asProbe = tasksOf(probes.size(), blocks, PairBlock::probes);
    if (pipeline.matcher() instanceof JointMatcher) {
      Arrays.fill(asReference, IntStream.range(0, blocks.size()).toArray());
    }
    int[] none = {};
    List<Work> work = new ArrayList<>();
    for (int i = 0; i < Math.max(references.size(), probes.size()); i++) {
      boolean both =
          i < references.size() && i < probes.size() && references.get(i).equals(probes.get(i));
      if (i < references.size()) {
        work.add(new Work(i, references.get(i), asReference[i], both ? asProbe[i] : none));
      }
      if (i < probes.size() && !both) {
        work.add(new Work(i, probes.get(i), none, asProbe[i]));
      }
    }
    work.removeIf(
        one -> one.person.photos().isEmpty() || one.asReference.length + one.asProbe.length == 0);
    work.sort(Comparator.comparing(one -> one.person.photos().get(0).label().path()));
    return work;
  }

  private static int[][] tasksOf(
      int sides, List<PairBlock> blocks, Function<PairBlock, int[]> side) {
    List<IntStream.Builder> tasks = Stream.generate(IntStream::builder).limit(sides).toList();
    int[] last = new int[sides];
    Arrays.fill(last, -1);
    for (int task = 0; task < blocks.size(); task++) {
      for (int number : side.apply(blocks.get(task))) {
        if (last[number] != task) {
          last[number] = task;
          tasks.get(number).add(task);
        }
      }
    }
    return tasks.stream().map(own -> own.build().toArray()).toArray(int[][]::new);
  }

  /** A copy for each task that needs one. */
  private static List<PairBlock.Description> describe(
      Work work, FaceReader reader, Face.Wanted wanted, Pipeline pipeline) {
    List<Probe> probes = new ArrayList<>();
    LongStream.Builder fingerprints = LongStream.builder();
    List<Unused> failures = new ArrayList<>();
    Function<Face, Optional<Pipeline.Samples>> ofFace =
        face -> {
          if (work.asProbe.length > 0) {
            probes.add(pipeline.probe(face));
            fingerprints.add(face.fingerprint());
          }
          return work.asReference.length > 0
              ? Optional.of(pipeline.samples(face))
              : Optional.empty();
        };
    // Reads as far as the next photo to enrol, and so to the end if there is none.
    Iterator<Pipeline.Samples> enrolled =
        work.person.photos().stream()
            .flatMap(photo -> {
              try {
                return reader.read(photo, wanted, ofFace).get(0).stream();
              } catch (UnreadableImageException e) {
                failures.add(Unused.failed(photo.label(), String.valueOf(e.getMessage())));
                return Stream.empty();
              }
            })
            .iterator();
    Template template = enrolled.hasNext() ? pipeline.train(work.person.subject(), enrolled) : null;
    long[] pixels = fingerprints.build().toArray();
    Training.Summary summary =
        new Training.Summary(
            template == null ? 0 : 1,
            template == null ? 0 : template.data().length,
            failures,
            List.of());
    List<PairBlock.Description> copies = new ArrayList<>();
    for (int task : work.asProbe) {
      copies.add(new PairBlock.ProbePhotos(task, work.number, probes, pixels));
    }
    if (template != null) {
      Arrays.stream(work.asReference)
          .forEach(task -> copies.add(new PairBlock.Reference(task, work.number, template)));
    }
    copies.add(
        new PairBlock.Account(
            work.asProbe.length > 0 ? work.asProbe[0] : work.asReference[0], summary));
    return copies;
  }
}
