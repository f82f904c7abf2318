package penumbra.report.plot;

import java.util.List;
import penumbra.eval.measure.Measure;
import penumbra.report.html.Markup;
import penumbra.report.output.CsvTable;
import penumbra.report.output.ResultFiles;

/** Rank-1 on a grid, on one scale from 0 to 100% so that maps can be compared. */
record HeatMap(
    String title,
    String caption,
    String across,
    String up,
    List<String> columns,
    List<String> rows,
    List<Cell> cells)
    implements Figure {

  private static final double TOP = 6;

  private static final int LONGEST_VALUE = 10;

  /** From dark red for none right, through yellow, to pale blue: errors are what stands out. */
  private static final int[] RAMP = {0x67001f, 0xb2182b, 0xe6553a, 0xfdae61, 0xfee9a8, 0xcfe6f2};

  record Cell(int column, int row, double rank1, double probes) {}

  @Override
  public Markup svg() {
    double width = span() / columns.size();
    double height = Math.min(32, Math.max(width, 220.0 / rows.size()));
    double bottom = TOP + height * rows.size();
    boolean turned = labelLength(columns) > width - 2;
    double labels = turned ? 12 + labelLength(columns) : 20;
    Markup svg = canvas(bottom + labels + 58);
    svg.add(
        "<rect x=\"?\" y=\"?\" width=\"?\" height=\"?\" fill=\"none\" stroke=\"#e4e7ec\"/>",
        left(),
        TOP,
        span(),
        bottom - TOP);
    cells.forEach(cell -> draw(cell, width, height, svg));
    svg.add("<g font-size=\"11\" text-anchor=\"end\">");
    for (int row = 0; row < rows.size(); row += (int) Math.ceil(12 / height)) {
      svg.add(
          "<text x=\"?\" y=\"?\">?</text>",
          left() - 6,
          TOP + (row + 0.5) * height + 4,
          Figure.shortened(rows.get(row), LONGEST_VALUE));
    }
    for (int column = 0; column < columns.size(); column += (int) Math.ceil(12 / width)) {
      svg.add(
          turned
              ? "<text transform=\"translate(? ?) rotate(-90)\" x=\"10\" y=\"4\">?</text>"
              : "<text x=\"?\" y=\"?\" text-anchor=\"middle\">?</text>",
          left() + (column + 0.5) * width,
          bottom + 15,
          Figure.shortened(columns.get(column), LONGEST_VALUE));
    }
    svg.add(
        "</g>?", Figure.titles(across, up, left() + span() / 2, bottom / 2, bottom + labels + 16));
    return key(svg, bottom + labels + 34).add("</svg>\n");
  }

  @Override
  public void points(CsvTable table) {
    table.add(across, up, "rank1", "probes");
    for (Cell cell : cells) {
      table.add(
          columns.get(cell.column), rows.get(cell.row), cell.rank1, ResultFiles.count(cell.probes));
    }
  }

  private void draw(Cell cell, double width, double height, Markup svg) {
    double x = left() + cell.column * width;
    double y = TOP + cell.row * height;
    svg.add(
        "<g><title>?, ?: ? of ? probes</title>"
            + "<rect x=\"?\" y=\"?\" width=\"?\" height=\"?\" fill=\"?\"/>",
        columns.get(cell.column),
        rows.get(cell.row),
        Measure.RANK1.show(cell.rank1),
        Math.round(cell.probes),
        x,
        y,
        width * 0.96,
        height * 0.96,
        colour(cell.rank1));
    if (width >= 15) {
      // Rounded down, so that 100 means no error.
      svg.add(
          "<text x=\"?\" y=\"?\" font-size=\"?\" text-anchor=\"middle\" fill=\"?\">?</text>",
          x + width * 0.48,
          y + height / 2 + 3,
          Math.min(12, width * 0.46),
          cell.rank1 < 0.45 ? "#fff" : "#222",
          (int) (100 * cell.rank1 + 1e-9));
    }
    svg.add("</g>");
  }

  private Markup key(Markup svg, double top) {
    double start = left() + span() / 2 - 84;
    for (int step = 0; step <= 20; step++) {
      svg.add(
          "<rect x=\"?\" y=\"?\" width=\"8.5\" height=\"10\" fill=\"?\"/>",
          start + 8 * step,
          top,
          colour(step / 20.0));
    }
    return svg.add(
        "<g font-size=\"11\"><text x=\"?\" y=\"?\" text-anchor=\"end\">Rank-1 0%</text>"
            + "<text x=\"?\" y=\"?\">100%</text></g>",
        start - 6, top + 9, start + 174, top + 9);
  }

  private double left() {
    return 34 + labelLength(rows);
  }

  private double span() {
    return WIDTH - left() - 8;
  }

  private static double labelLength(List<String> labels) {
    return 7.0 * Math.min(LONGEST_VALUE, labels.stream().mapToInt(String::length).max().orElse(1));
  }

  private static String colour(double share) {
    double place = share * (RAMP.length - 1);
    int below = Math.min(RAMP.length - 2, (int) place);
    int colour = 1 << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = (RAMP[below] >> shift) & 255;
      int to = (RAMP[below + 1] >> shift) & 255;
      colour |= (int) (from + (to - from) * (place - below)) << shift;
    }
    return "#" + Integer.toHexString(colour).substring(1);
  }
}
