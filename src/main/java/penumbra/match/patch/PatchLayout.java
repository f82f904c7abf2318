package penumbra.match.patch;

import java.io.Serializable;
import penumbra.image.Size;

/**
 * The parts of a face that each get a dictionary, in order: the full-size image's patches, the
 * half-size image's, and last the outline.
 */
record PatchLayout(int fullPatches, int halfPatches) implements Serializable {
  static PatchLayout of(Size size, int stride) {
    return new PatchLayout(
        new PatchGrid(size, stride).patches(), new PatchGrid(halved(size), stride).patches());
  }

  static Size halved(Size size) {
    return new Size(size.height() / 2, size.width() / 2);
  }

  /** The outline's number, and so the count of all patches. */
  int outline() {
    return fullPatches + halfPatches;
  }

  int parts() {
    return outline() + 1;
  }

  /** Where a part's values start among those of all parts. */
  static int start(int part) {
    return part * PatchGrid.LENGTH;
  }

  int length(int part) {
    return part == outline() ? Outline.LENGTH : PatchGrid.LENGTH;
  }

  int values() {
    return start(outline()) + Outline.LENGTH;
  }
}
