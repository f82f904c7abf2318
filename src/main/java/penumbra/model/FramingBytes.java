package penumbra.model;

import java.util.stream.Stream;
import penumbra.face.Framing;
import penumbra.image.Eyes;
import penumbra.image.Size;

/** A {@link Framing} as a commit stores it. */
final class FramingBytes {
  private FramingBytes() {}

  static void encode(Framing framing, Encoder out) {
    Framing.Uniform uniform = framing.uniform();
    out.putText(framing.kind().name()).putFlag(uniform != null);
    if (uniform != null) {
      Eyes eyes = uniform.eyes();
      out.putDouble(eyes.rightX())
          .putDouble(eyes.rightY())
          .putDouble(eyes.leftX())
          .putDouble(eyes.leftY());
      out.putInt(uniform.size().height()).putInt(uniform.size().width());
    }
  }

  static Framing decode(Decoder in) {
    String kind = in.getText();
    in.require(
        Stream.of(Framing.Kind.values()).anyMatch(known -> known.name().equals(kind)),
        "its framing is unknown");
    return new Framing(
        Framing.Kind.valueOf(kind),
        in.getFlag()
            ? new Framing.Uniform(
                new Eyes(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble()),
                new Size(in.getInt(), in.getInt()))
            : null);
  }
}
