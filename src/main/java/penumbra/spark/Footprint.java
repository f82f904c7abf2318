package penumbra.spark;

import java.util.List;
import java.util.stream.IntStream;
import penumbra.face.Face;
import penumbra.face.Framing;
import penumbra.feature.FeatureSpace;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.light.SyntheticFace;
import penumbra.recipe.Pipeline;
import penumbra.source.Person;

/** Foresees a pipeline's memory by trying it on a made-up person. Never decides a result. */
public final class Footprint {
  private static final List<GreyImage> PHOTOS =
      IntStream.range(0, 3)
          .mapToObj(i -> new SyntheticFace(0, 0, i, new Size(48, 42)).render())
          .toList();

  private final int embeddingLength;

  Footprint(Framing framing) {
    embeddingLength = framing.length();
  }

  long ofProbe(Pipeline pipeline) {
    return pipeline.probe(face(pipeline, 0)).bytes();
  }

  /** Supposes that every photo after the third adds as much as the third did. */
  public long ofGallery(Pipeline pipeline, List<Person> people) {
    long[] sizes = new long[PHOTOS.size() + 1];
    long bytes = 0;
    for (Person person : people) {
      int photos = person.photos().size();
      int tried = Math.min(photos, PHOTOS.size());
      bytes += size(pipeline, tried, sizes);
      if (photos > tried) {
        bytes += (photos - tried) * Math.max(0, sizes[tried] - size(pipeline, tried - 1, sizes));
      }
    }
    return bytes;
  }

  private long size(Pipeline pipeline, int photos, long[] known) {
    if (known[photos] == 0) {
      known[photos] =
          pipeline
              .train(
                  "",
                  IntStream.range(0, photos)
                      .mapToObj(i -> pipeline.samples(face(pipeline, i)))
                      .iterator())
              .data()
              .length;
    }
    return known[photos];
  }

  private Face face(Pipeline pipeline, int photo) {
    Face face = Face.of(PHOTOS.get(photo));
    if (embeddingLength == 0) {
      return face;
    }
    // A fitted space takes only the true length, which a network's file may misstate.
    FeatureSpace space = pipeline.space();
    float[] embedding = new float[space == null ? embeddingLength : space.mean().length];
    embedding[photo % embedding.length] = 1;
    return face.with(embedding);
  }
}
