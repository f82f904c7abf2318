package penumbra.match.patch;

import java.io.Serializable;
import penumbra.image.Size;

/**
 * The parts of a face that each get a dictionary, in order: the full-size image's patches, the
 * half-size image's, and last the outline's windows.
 *
 * @param slips the places, its own first, at which a probe's patches are cut
 */
record PatchLayout(int fullPatches, int halfPatches, int windows, int windowLength, int slips)
    implements Serializable {
  static PatchLayout of(Size size, PatchSettings settings) {
    Cells cells = settings.tuning().outline().cells();
    return new PatchLayout(
        new PatchGrid(size, settings.stride()).patches(),
        new PatchGrid(halved(size), settings.stride()).patches(),
        cells.windows(),
        cells.windowLength(),
        settings.slips());
  }

  static Size halved(Size size) {
    return new Size(size.height() / 2, size.width() / 2);
  }

  /** The number of the outline's first window, and so the count of all patches. */
  int outline() {
    return fullPatches + halfPatches;
  }

  int parts() {
    return outline() + windows;
  }

  /** Where a part's values start among those of all parts. */
  int start(int part) {
    return Math.min(part, outline()) * PatchGrid.LENGTH
        + Math.max(0, part - outline()) * windowLength;
  }

  int length(int part) {
    return part < outline() ? PatchGrid.LENGTH : windowLength;
  }

  int values() {
    return start(parts());
  }

  int slipsOf(int part) {
    return part < outline() ? slips : 1;
  }

  /** Where a part starts in a probe: all parts in their own place, then each slip's patches. */
  int start(int part, int slip) {
    return start(part) + (slip == 0 ? 0 : values() + (slip - 1) * start(outline()));
  }

  int probeValues() {
    return start(0, slips);
  }
}
