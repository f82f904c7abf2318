package penumbra.search;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import penumbra.face.NonFaces;
import penumbra.image.UnreadableImageException;
import penumbra.match.Candidate;
import penumbra.match.Probe;
import penumbra.recipe.Pipeline;
import penumbra.source.FaceReader;
import penumbra.source.Label;
import penumbra.source.Sample;

/**
 * Probes that are scored together, each described once.
 *
 * @param index its place among the chunks
 * @param faces what is known of each face before it is scored, and each photo that failed, in order
 * @param probes of the faces that did not fail
 */
public record ProbeChunk(long index, List<Entry> faces, List<Probe> probes)
    implements Serializable {
  /** The fields of an {@link Outcome} that need no gallery. */
  public record Entry(
      Label label, int face, long fingerprint, boolean nonFace, @Nullable String failure)
      implements Serializable {
    Outcome outcome(
        List<Candidate> ranked,
        @Nullable Double confidence,
        @Nullable Double mateScore,
        boolean inGallery) {
      return new Outcome(label, face, ranked, confidence, mateScore, inGallery, nonFace, failure);
    }
  }

  private record Described(int face, long fingerprint, boolean nonFace, Probe probe) {}

  /**
   * Reads and describes some samples. A photo that is listed several times in a row is read once.
   *
   * @param decided whether to tell non-faces
   */
  public static ProbeChunk read(
      long index, List<Sample> samples, FaceReader reader, Pipeline pipeline, boolean decided) {
    ProbeChunk chunk = new ProbeChunk(index, new ArrayList<>(), new ArrayList<>());
    Sample last = null;
    List<Described> faces = List.of();
    String failure = null;
    for (Sample sample : samples) {
      if (last == null || !last.labelled(sample.label()).equals(sample)) {
        last = sample;
        failure = null;
        try {
          faces =
              reader.read(
                  sample,
                  face ->
                      new Described(
                          face.number(),
                          face.fingerprint(),
                          decided && NonFaces.includes(face.grey()),
                          pipeline.probe(face)));
        } catch (UnreadableImageException e) {
          failure = String.valueOf(e.getMessage());
        }
      }
      if (failure != null) {
        chunk.faces.add(new Entry(sample.label(), 0, 0, false, failure));
        continue;
      }
      for (Described face : faces) {
        chunk.faces.add(new Entry(sample.label(), face.face, face.fingerprint, face.nonFace, null));
        chunk.probes.add(face.probe);
      }
    }
    return chunk;
  }

  /** One for each of the {@link #probes}. */
  List<Entry> readable() {
    return faces.stream().filter(entry -> entry.failure == null).toList();
  }

  /** All outcomes in order, given that of each readable face by its place among the probes. */
  List<Outcome> outcomes(BiFunction<Entry, Integer, Outcome> scored) {
    List<Outcome> outcomes = new ArrayList<>(faces.size());
    int probe = 0;
    for (Entry entry : faces) {
      outcomes.add(
          entry.failure == null
              ? scored.apply(entry, probe++)
              : entry.outcome(List.of(), null, null, false));
    }
    return outcomes;
  }

  /** The same without its probes, which is all that its outcomes need once they are scored. */
  public ProbeChunk withoutProbes() {
    return new ProbeChunk(index, faces, List.of());
  }

  /** Scores each face against the person whom its label claims, in the shard that holds them. */
  public List<Outcome> verify(Function<String, Optional<Shard>> shardOf) {
    return outcomes(
        (entry, probe) -> {
          String claim = entry.label.subject();
          if (claim == null) {
            return Outcome.failed(entry.label, "no subject_id says who it claims to be");
          }
          return shardOf
              .apply(claim)
              .map(shard -> new Candidate(claim, shard.score(probes.get(probe), claim)))
              .map(claimed -> entry.outcome(List.of(claimed), null, null, false))
              .orElseGet(
                  () ->
                      Outcome.failed(
                          entry.label, "it claims to be '" + claim + "', who is not enrolled"));
        });
  }
}
