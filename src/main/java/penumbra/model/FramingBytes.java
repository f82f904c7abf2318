package penumbra.model;

import penumbra.face.Framing;
import penumbra.image.Eyes;
import penumbra.image.Size;

/** A {@link Framing} as a commit stores it. */
final class FramingBytes {
  private FramingBytes() {}

  static void encode(Framing framing, Encoder out) {
    Framing.Uniform uniform = framing.uniform();
    out.putInt(framing.kind().ordinal()).putFlag(uniform != null);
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
    int kind = in.getInt();
    in.require(kind >= 0 && kind < Framing.Kind.values().length, "its framing is impossible");
    return new Framing(
        Framing.Kind.values()[kind],
        in.getFlag()
            ? new Framing.Uniform(
                new Eyes(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble()),
                new Size(in.getInt(), in.getInt()))
            : null);
  }
}
