package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.spark.broadcast.Broadcast;
import penumbra.data.Sample;
import penumbra.eval.Verdict;
import penumbra.image.UnreadableImageException;
import penumbra.match.JointMatcher;
import penumbra.match.Probe;
import penumbra.model.Directory;
import penumbra.model.Entry;
import penumbra.model.Extent;
import penumbra.model.Model;
import penumbra.model.Records;
import penumbra.recipe.Pipeline;

/**
 * Scores each image against the one person it claims to show. A task reads only the claimed
 * templates, unless the matcher is joint and so needs everybody.
 */
public final class Verification {
  private static final int PEOPLE_A_GROUP = 64;
  private static final int ROWS_A_CHUNK = 256;

  /** A row of the list, and the claimed person's place in the model. */
  private record Claim(int row, int place, Sample sample) implements Serializable {
    int group() {
      return place / PEOPLE_A_GROUP;
    }
  }

  private record Chunk(List<Claim> claims, List<Extent> templates) implements Serializable {}

  private record Scored(int row, Verdict verdict) implements Serializable {}

  private Verification() {}

  /** One verdict a pair, in their order. */
  public static List<Verdict> run(Engine engine, Model model, List<Sample> pairs) {
    model.requirePeople();
    Verdict[] verdicts = new Verdict[pairs.size()];
    List<Claim> claims = new ArrayList<>();
    for (int row = 0; row < verdicts.length; row++) {
      Sample pair = pairs.get(row);
      String subject = pair.label().subject();
      int place = subject == null ? -1 : model.placeOf(subject);
      if (place >= 0) {
        claims.add(new Claim(row, place, pair));
      } else {
        verdicts[row] =
            Verdict.failed(
                subject == null
                    ? "no subject_id says who it claims to be"
                    : "it claims to be '" + subject + "', who is not enrolled");
      }
    }
    if (!claims.isEmpty()) {
      List<Chunk> chunks = chunks(model, claims);
      engine.stream(
          "Scoring",
          Engine.map(
              engine.spread(chunks, engine.partitionsFor(chunks.size(), chunks.size() / 64)),
              task(engine, model)),
          scored -> scored.forEach(one -> verdicts[one.row] = one.verdict));
    }
    return Arrays.asList(verdicts);
  }

  /** Keeps together what claims the same few people, and within that the rows of one image. */
  private static List<Chunk> chunks(Model model, List<Claim> claims) {
    claims.sort(
        Comparator.comparingInt(Claim::group).thenComparing(claim -> claim.sample.label().path()));
    List<Chunk> chunks = new ArrayList<>();
    for (List<Claim> run : Runs.ofLength(claims, ROWS_A_CHUNK)) {
      List<Entry> people =
          run.stream().map(Claim::place).distinct().sorted().map(model.people()::get).toList();
      chunks.add(new Chunk(run, Extent.covering(people)));
    }
    return chunks;
  }

  private static Engine.Task<Chunk, List<Scored>> task(Engine engine, Model model) {
    Photos photos = engine.photos();
    Broadcast<Parcel<Pipeline>> shared = engine.broadcast(model.pipeline());
    if (model.pipeline().matcher() instanceof JointMatcher) {
      Broadcast<Parcel<Replica>> everybody =
          ((Gallery.Replicated) StoredGallery.of(engine, model)).replica();
      return chunk ->
          score(chunk, shared.value().open(), photos, everybody.value().open().shards());
    }
    Path folder = model.directory().path();
    return chunk -> {
      Pipeline pipeline = shared.value().open();
      Records records = new Records(Directory.at(photos.storage(), folder));
      List<Shard> claimed =
          records.templates(chunk.templates).stream()
              .map(person -> Shard.of(pipeline.matcher(), List.of(person)))
              .toList();
      return score(chunk, pipeline, photos, claimed);
    };
  }

  private static List<Scored> score(
      Chunk chunk, Pipeline pipeline, Photos photos, List<Shard> shards) {
    List<Scored> scored = new ArrayList<>();
    List<Claim> readable = new ArrayList<>();
    List<Probe> vectors = new ArrayList<>();
    Map<List<?>, Probe> decoded = new HashMap<>();
    try (Photos.Reader reader = photos.open()) {
      for (Claim claim : chunk.claims) {
        List<?> image =
            Arrays.asList(claim.sample.origin(), claim.sample.position(), claim.sample.edits());
        try {
          Probe vector = decoded.get(image);
          vectors.add(vector == null ? pipeline.probe(reader.read(claim.sample)) : vector);
          decoded.put(image, vectors.get(readable.size()));
          readable.add(claim);
        } catch (UnreadableImageException e) {
          scored.add(new Scored(claim.row, Verdict.failed(String.valueOf(e.getMessage()))));
        }
      }
    }
    shards.forEach(shard -> scoreIn(shard, readable, vectors, scored));
    return scored;
  }

  private static void scoreIn(
      Shard shard, List<Claim> claims, List<Probe> vectors, List<Scored> scored) {
    List<Claim> here = new ArrayList<>();
    List<Probe> probes = new ArrayList<>();
    for (int i = 0; i < claims.size(); i++) {
      if (shard.find(claims.get(i).sample.label().subject()) >= 0) {
        here.add(claims.get(i));
        probes.add(vectors.get(i));
      }
    }
    if (here.isEmpty()) {
      return;
    }
    int people = shard.subjects().size();
    float[] fast = new float[here.size() * people];
    shard.scorer().scoreAll(probes, fast);
    for (int i = 0; i < here.size(); i++) {
      int person = shard.find(here.get(i).sample.label().subject());
      double score = shard.scorer().rescore(probes.get(i), person, fast[i * people + person]);
      scored.add(new Scored(here.get(i).row, new Verdict(score, null)));
    }
  }
}
