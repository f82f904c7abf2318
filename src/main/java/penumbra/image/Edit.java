package penumbra.image;

import java.io.Serializable;

/** A change to one photo before any recipe sees it, such as an occlusion. Compared by value. */
public interface Edit extends Serializable {
  GreyImage apply(GreyImage image);
}
