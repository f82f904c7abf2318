package penumbra.match;

import penumbra.feature.Outline;
import penumbra.feature.PatchGrid;

/**
 * The parts of a face that each get a dictionary, in order: the full-size image's patches, the
 * half-size image's, and last the outline. Their signs come in the same order.
 */
record PatchLayout(int fullPatches, int halfPatches, int fullWords, int halfWords) {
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

  /** With fewer patches a stranger too often stands out by chance, and scoring all is cheap. */
  boolean suitsTwoStages() {
    return fullPatches >= 80;
  }

  int firstOutlineWord() {
    return fullWords + halfWords;
  }

  int signWords() {
    return firstOutlineWord() + Signs.OF_OUTLINE.words();
  }
}
