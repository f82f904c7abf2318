package penumbra.model;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.face.CropFrame;
import penumbra.face.Framing;
import penumbra.image.Eyes;
import penumbra.image.Size;
import penumbra.recipe.Recipe;

/**
 * A {@link Framing} as a commit holds it.
 *
 * @param framing without its networks
 * @param detector the file that holds one, once it has been written
 * @param network the same, of the embedding network
 */
public record StoredFraming(
    Framing framing, @Nullable FileName detector, @Nullable FileName network) {
  static final StoredFraming OF_FORMAT_ONE = new StoredFraming(Framing.AS_GIVEN, null, null);

  static StoredFraming decode(Decoder in) {
    String kind = in.getText();
    in.require(
        Stream.of(Framing.Kind.values()).anyMatch(known -> known.name().equals(kind)),
        "its framing is unknown");
    return new StoredFraming(
        new Framing(
            Framing.Kind.valueOf(kind),
            in.getFlag() ? new CropFrame(in.getDouble(), in.getDouble(), in.getDouble()) : null,
            in.getFlag() ? new Size(in.getInt(), in.getInt()) : null,
            in.getFlag()
                ? new Eyes(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble())
                : null,
            null),
        in.getFlag() ? in.getName(FileName.Kind.NETWORK) : null,
        in.getFlag() ? in.getName(FileName.Kind.NETWORK) : null);
  }

  Encoder encode(Encoder out) {
    CropFrame frame = framing.frame();
    out.putText(framing.kind().name()).putFlag(frame != null);
    if (frame != null) {
      out.putDouble(frame.eyeX()).putDouble(frame.eyeY()).putDouble(frame.aspect());
    }
    Size size = framing.size();
    out.putFlag(size != null);
    if (size != null) {
      out.putInt(size.height()).putInt(size.width());
    }
    Eyes eyes = framing.eyes();
    out.putFlag(eyes != null);
    if (eyes != null) {
      out.putDouble(eyes.rightX())
          .putDouble(eyes.rightY())
          .putDouble(eyes.leftX())
          .putDouble(eyes.leftY());
    }
    return put(put(out, detector), network);
  }

  /** Reads the networks, if there are any. */
  Framing load(Directory directory, Recipe recipe) {
    Framing finding =
        detector == null ? framing : framing.with(NetworkFile.read(directory, detector));
    FileName file = network;
    return file == null
        ? finding
        : finding.embedding(
            recipe
                .network()
                .map(input -> input.to(NetworkFile.read(directory, file)))
                .orElse(null));
  }

  private static Encoder put(Encoder out, @Nullable FileName file) {
    return file == null ? out.putFlag(false) : out.putFlag(true).putText(file.toString());
  }
}
