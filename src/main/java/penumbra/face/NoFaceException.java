package penumbra.face;

import penumbra.image.UnreadableImageException;

/** A photo was read, and shows no face that can be judged. */
public final class NoFaceException extends UnreadableImageException {
  private static final long serialVersionUID = 1;

  public NoFaceException(String reason) {
    super(reason);
  }
}
