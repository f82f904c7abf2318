package penumbra.image;

import java.util.List;

/** A recipe stage that adds copies of a gallery image. Probes pass it by. */
public interface Augmenter {
  /** The copies, of the same size, without the image itself. */
  List<GreyImage> copies(GreyImage image);
}
