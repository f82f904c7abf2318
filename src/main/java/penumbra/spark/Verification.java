package penumbra.spark;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import penumbra.match.JointMatcher;
import penumbra.match.Template;
import penumbra.model.Directory;
import penumbra.model.Entry;
import penumbra.model.Extent;
import penumbra.model.Model;
import penumbra.model.Records;
import penumbra.recipe.Pipeline;
import penumbra.recipe.Recipe;
import penumbra.search.Outcome;
import penumbra.search.ProbeChunk;
import penumbra.search.Query;
import penumbra.search.Shard;
import penumbra.search.Thresholds;
import penumbra.search.WholeGallery;
import penumbra.source.FaceReader;
import penumbra.source.Sample;
import penumbra.storage.Storage;

/**
 * The stage that scores each image against the one person it claims to show. A task reads only the
 * claimed templates, unless the matcher is joint and so needs everybody.
 */
public final class Verification {
  private static final int PEOPLE_A_GROUP = 64;
  private static final int CLAIMS_A_CHUNK = 256;
  private static final int CHUNKS_A_TASK = 64;

  private final PhotoReading photos;
  private final Model model;
  private final Query<Void> query;

  /** Finds, on an executor, the shard of each of some people who are enrolled. */
  private interface Shards extends Rdd.Task<List<String>, Function<String, Optional<Shard>>> {}

  public Verification(PhotoReading photos, Model model, Thresholds thresholds) {
    this.photos = photos;
    this.model = model;
    query = Query.candidates(1, false, thresholds);
  }

  /** One outcome a claim, in their order. */
  public List<Outcome> run(List<Sample> claims) {
    int[] places =
        claims.stream()
            .mapToInt(claim -> model.placeOf(Objects.toString(claim.label().subject(), "")))
            .toArray();
    // Keeps together what claims the same few people, and within that the rows of one image.
    List<Integer> order =
        IntStream.range(0, places.length)
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(row -> places[row] / PEOPLE_A_GROUP)
                    .thenComparing(row -> claims.get(row).label().path()))
            .toList();
    List<List<Sample>> chunks =
        Partitioning.ofLength(order.stream().map(claims::get).toList(), CLAIMS_A_CHUNK);
    Engine engine = photos.engine();
    int tasks = engine.partitionsFor(chunks.size(), chunks.size() / CHUNKS_A_TASK);
    List<Entry> claimed =
        Arrays.stream(places)
            .filter(place -> place >= 0)
            .distinct()
            .mapToObj(model.people()::get)
            .toList();
    Outcome[] outcomes = new Outcome[places.length];
    Iterator<Integer> rows = order.iterator();
    engine.stream(
        "Scoring",
        photos.read(
            Partitioning.balanced(chunks, tasks, chunk -> 1), chunk -> chunk, score(claimed)),
        chunk -> chunk.forEach(outcome -> outcomes[rows.next()] = outcome));
    return Arrays.asList(outcomes);
  }

  /** Of claims that stay on the executors. Starts no job. */
  public Rdd<List<Outcome>> lazily(Rdd<Sample> claims) {
    return photos.read(
        claims.mapPartitions(own -> Partitioning.ofHeld(own, CLAIMS_A_CHUNK)),
        score(model.people()));
  }

  private Rdd.Join<List<Sample>, FaceReader, List<Outcome>> score(List<Entry> claimed) {
    Broadcasted<Pipeline> pipeline = photos.engine().broadcast(model.pipeline());
    Shards shards =
        model.pipeline().matcher() instanceof JointMatcher ? everybody() : eachAlone(claimed);
    Query<Void> asked = query;
    return (claims, reader) ->
        ProbeChunk.read(0, claims, reader, pipeline.get(), asked)
            .verify(
                shards.run(
                    claims.stream()
                        .flatMap(claim -> Stream.ofNullable(claim.label().subject()))
                        .toList()));
  }

  private Shards everybody() {
    Broadcasted<WholeGallery> whole =
        ((Gallery.Broadcast) Gallery.stored(photos.engine(), model, model.people())).whole();
    return people ->
        subject ->
            Optional.of(whole.get().shards().get(0)).filter(shard -> shard.find(subject) >= 0);
  }

  private Shards eachAlone(List<Entry> claimed) {
    Broadcasted<Map<String, Entry>> index =
        photos
            .engine()
            .broadcast(
                claimed.stream().collect(Collectors.toMap(Entry::subject, person -> person)));
    Broadcasted<Storage> storage = photos.engine().sharedStorage();
    Path folder = model.directory().path();
    Recipe recipe = model.pipeline().recipe();
    return people -> {
      List<Entry> wanted =
          people.stream()
              .distinct()
              .sorted()
              .flatMap(id -> Stream.ofNullable(index.get().get(id)))
              .toList();
      Map<String, Shard> shards = new HashMap<>();
      for (Template person :
          new Records(Directory.at(storage.get(), folder)).templates(Extent.covering(wanted))) {
        shards.put(person.subject(), Shard.of(recipe.matcher(), List.of(person)));
      }
      return subject -> Optional.ofNullable(shards.get(subject));
    };
  }
}
