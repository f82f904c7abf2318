package penumbra.face;

import java.io.Serializable;
import java.util.List;
import penumbra.image.Photo;

/** From a photo to its faces. Deterministic, and safe to share between threads. */
public sealed interface FaceFinder extends Serializable permits CascadeFinder, YuNetFinder {
  /** Needs no file and no native library. */
  static FaceFinder builtIn() {
    return new CascadeFinder();
  }

  /**
   * Runs a YuNet network, which is tried at once.
   *
   * @param name the file's, for messages
   * @throws penumbra.error.InputException if the bytes are not a YuNet
   */
  static FaceFinder yuNet(byte[] onnx, String name) {
    return YuNetFinder.checked(new OnnxNetwork(onnx, name));
  }

  /** Every face, largest first. */
  List<FoundFace> find(Photo photo);

  /**
   * The largest face, and after it any {@linkplain FoundFace#rivals rival}. Quicker than {@link
   * #find}, since it stops looking at that size.
   */
  List<FoundFace> findLargest(Photo photo);
}
