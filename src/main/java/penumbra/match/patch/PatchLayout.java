package penumbra.match.patch;

import java.io.Serializable;

/**
 * The parts of a face that each get a dictionary, in order: the full-size image's patches, the
 * half-size image's, and last the outline.
 */
record PatchLayout(int fullPatches, int halfPatches) implements Serializable {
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
