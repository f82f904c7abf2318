package penumbra.spark;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import penumbra.match.Template;
import penumbra.model.Directory;
import penumbra.model.Entry;
import penumbra.model.Extent;
import penumbra.model.Model;
import penumbra.model.Records;
import penumbra.recipe.Pipeline;
import penumbra.search.ChunkResult;
import penumbra.search.Outcome;
import penumbra.search.ProbeChunk;
import penumbra.search.Query;
import penumbra.search.Shard;
import penumbra.search.Thresholds;
import penumbra.source.FaceReader;
import penumbra.source.Sample;
import penumbra.storage.Storage;

/**
 * The stage that scores each image against the one person it claims to show. A task reads only the
 * claimed templates, unless scores are relative, and so take a search of everybody.
 */
public final class Verification {
  private static final int PEOPLE_A_GROUP = 64;
  private static final int CLAIMS_A_CHUNK = 256;
  private static final int CHUNKS_A_TASK = 64;

  private final PhotoReading photos;
  private final Model model;
  private final Query<Void> query;
  private final boolean searched;
  private final int chunkLength;

  public Verification(PhotoReading photos, Model model, Thresholds thresholds) {
    this.photos = photos;
    this.model = model;
    query = Query.candidates(1, false, thresholds).with(Query.Purpose.CLAIMS);
    searched = model.pipeline().recipe().isRelative();
    long fitting = Search.MOST_BYTES_A_CHUNK / photos.footprint().ofProbe(model.pipeline());
    chunkLength = (int) Math.max(1, Math.min(CLAIMS_A_CHUNK, fitting));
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
                Comparator.<Integer>comparingInt(row -> searched ? 0 : places[row] / PEOPLE_A_GROUP)
                    .thenComparing(row -> claims.get(row).label().path()))
            .toList();
    List<Sample> sorted = order.stream().map(claims::get).toList();
    Outcome[] outcomes = new Outcome[places.length];
    Iterator<Integer> rows = order.iterator();
    Consumer<List<Outcome>> restore =
        chunk -> chunk.forEach(outcome -> outcomes[rows.next()] = outcome);
    if (searched) {
      search().run(sorted, ChunkResult::outcomes, restore);
    } else {
      List<List<Sample>> chunks = Partitioning.ofLength(sorted, chunkLength);
      Engine engine = photos.engine();
      int tasks = engine.partitionsFor(chunks.size(), chunks.size() / CHUNKS_A_TASK);
      List<Entry> claimed =
          Arrays.stream(places)
              .filter(place -> place >= 0)
              .distinct()
              .mapToObj(model.people()::get)
              .toList();
      engine.stream(
          "Scoring",
          photos.read(
              Partitioning.balanced(chunks, tasks, chunk -> 1), chunk -> chunk, score(claimed)),
          restore);
    }
    return Arrays.asList(outcomes);
  }

  /** Of claims that stay on the executors. Starts no job. */
  public Rdd<List<Outcome>> lazily(Rdd<Sample> claims) {
    int length = chunkLength;
    return searched
        ? search().lazily(claims).map(ChunkResult::outcomes)
        : photos.read(
            claims.mapPartitions(own -> Partitioning.ofHeld(own, length)), score(model.people()));
  }

  private Search<Void> search() {
    return new Search<>(photos, Gallery.stored(photos.engine(), model, model.people()), query);
  }

  private Rdd.Join<List<Sample>, FaceReader, List<Outcome>> score(List<Entry> claimed) {
    Engine engine = photos.engine();
    Broadcasted<Pipeline> pipeline = engine.broadcast(model.pipeline());
    Broadcasted<Map<String, Entry>> index =
        engine.broadcast(
            claimed.stream().collect(Collectors.toMap(Entry::subject, person -> person)));
    Broadcasted<Storage> storage = engine.sharedStorage();
    Path folder = model.directory().path();
    Query<Void> asked = query;
    return (claims, reader) -> {
      List<Entry> wanted =
          claims.stream()
              .flatMap(claim -> Stream.ofNullable(index.get().get(claim.label().subject())))
              .distinct()
              .sorted(Comparator.comparing(Entry::subject))
              .toList();
      Map<String, Shard> alone = new HashMap<>();
      for (Template person :
          new Records(Directory.at(storage.get(), folder)).templates(Extent.covering(wanted))) {
        alone.put(person.subject(), Shard.of(pipeline.get().matcher(), List.of(person)));
      }
      return ProbeChunk.read(0, claims, reader, pipeline.get(), asked).verify(alone);
    };
  }
}
