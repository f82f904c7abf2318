package penumbra.match.patch;

/**
 * The grid that an {@link Outline} is pooled on, and its windows, which lie two cells apart.
 *
 * @param harmonics of an edge's direction; a cell has two channels for each, and one for tone
 */
record Cells(int rows, int columns, int harmonics, int windowRows, int windowColumns) {
  static final int STRIDE = 2;

  int channels() {
    return 1 + 2 * harmonics;
  }

  int windowsAcross() {
    return (columns - windowColumns) / STRIDE + 1;
  }

  int windows() {
    return ((rows - windowRows) / STRIDE + 1) * windowsAcross();
  }

  /** A window's values, and then zeros up to a multiple of a patch's length. */
  int windowLength() {
    int values = channels() * windowRows * windowColumns;
    return (values + PatchGrid.LENGTH - 1) / PatchGrid.LENGTH * PatchGrid.LENGTH;
  }
}
