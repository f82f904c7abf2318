package penumbra.report.html;

import java.util.Optional;
import java.util.stream.Stream;
import penumbra.eval.protocol.Plan;
import penumbra.face.Framing;
import penumbra.image.Resize;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;
import penumbra.image.codec.ImageEncoder;
import penumbra.source.FaceReader;
import penumbra.source.Label;
import penumbra.source.Sample;
import penumbra.storage.Storage;

/** Reads the few faces of a report on the driver. A probe is shown without its condition. */
public record Thumbnails(Storage storage, Plan plan, Framing framing) implements Findings.Faces {
  private static final Resize SHRINK = new Resize(new Size(96, 84));

  @Override
  public Optional<byte[]> ofProbe(Label probe) {
    return first(
        plan.splits().stream()
            .flatMap(split -> split.probes().stream())
            .filter(sample -> sample.label().equals(probe)));
  }

  @Override
  public Optional<byte[]> ofPerson(String subject) {
    return first(
        plan.splits().stream()
            .flatMap(split -> split.gallery().stream())
            .filter(sample -> subject.equals(sample.label().subject())));
  }

  private Optional<byte[]> first(Stream<Sample> samples) {
    try (FaceReader reader = new FaceReader(storage, framing)) {
      return samples.map(sample -> png(reader, sample)).flatMap(Optional::stream).findFirst();
    }
  }

  private static Optional<byte[]> png(FaceReader reader, Sample sample) {
    try {
      return Optional.of(ImageEncoder.png(SHRINK.apply(reader.read(sample))));
    } catch (UnreadableImageException e) {
      return Optional.empty();
    }
  }
}
