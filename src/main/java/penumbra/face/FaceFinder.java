package penumbra.face;

import java.io.Serializable;
import java.util.List;
import penumbra.face.cascade.CascadeFinder;
import penumbra.face.network.OnnxNetwork;
import penumbra.face.network.YuNetFinder;
import penumbra.image.Photo;

/** From a photo to its faces. Deterministic, and safe to share between threads. */
public interface FaceFinder extends Serializable {
  /** Needs no file and no native library. */
  static FaceFinder builtIn() {
    return new CascadeFinder();
  }

  /** Runs a YuNet. Throws an {@link penumbra.error.InputException} if it is none. */
  static FaceFinder yuNet(OnnxNetwork network) {
    return YuNetFinder.checked(network);
  }

  /** Every face, largest first. */
  List<FoundFace> find(Photo photo);

  /**
   * The largest face, and after it any {@linkplain FoundFace#rivals rival}. Quicker than {@link
   * #find}, since it stops looking at that size.
   */
  List<FoundFace> findLargest(Photo photo);
}
