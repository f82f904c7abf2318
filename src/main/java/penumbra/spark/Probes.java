package penumbra.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import penumbra.data.Label;
import penumbra.data.Sample;
import penumbra.eval.Outcome;
import penumbra.image.GreyImage;
import penumbra.image.UnreadableImageException;
import penumbra.match.Probe;
import penumbra.recipe.Pipeline;

/**
 * A chunk of probes, decoded. Those that were readable have a label, a vector and a fingerprint.
 *
 * @param failed the others, by their place in the chunk
 */
record Probes(
    long chunk,
    List<Label> labels,
    List<Probe> vectors,
    long[] fingerprints,
    Map<Integer, Outcome> failed)
    implements Serializable {
  static Probes read(Search.Chunk chunk, Pipeline pipeline, Photos photos) {
    List<Sample> samples = chunk.samples();
    List<Label> labels = new ArrayList<>();
    List<Probe> vectors = new ArrayList<>();
    long[] fingerprints = new long[samples.size()];
    Map<Integer, Outcome> failed = new HashMap<>();
    try (Photos.Reader reader = photos.open()) {
      for (int i = 0; i < samples.size(); i++) {
        Label label = samples.get(i).label();
        try {
          GreyImage image = reader.read(samples.get(i));
          fingerprints[labels.size()] = image.fingerprint();
          vectors.add(pipeline.probe(image));
          labels.add(label);
        } catch (UnreadableImageException e) {
          failed.put(i, Outcome.failed(label, String.valueOf(e.getMessage())));
        }
      }
    }

    return new Probes(chunk.index(), labels, vectors, fingerprints, failed);
  }

  int count() {
    return labels.size();
  }
}
