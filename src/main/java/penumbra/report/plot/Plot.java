package penumbra.report.plot;

import java.util.List;
import penumbra.report.html.Markup;
import penumbra.report.output.CsvTable;

/** Lines on two axes. All series go into the CSV, and those with a colour are drawn. */
record Plot(String title, String caption, Axis x, Axis y, Style style, List<Series> series)
    implements Figure {
  /** Okabe and Ito's, which colour-blind readers can tell apart, with brown for their yellow. */
  static final List<String> COLOURS =
      List.of(
          "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222", "#8c6d31");

  private static final double LEFT = 76;
  private static final double TOP = 12;
  private static final double ACROSS = WIDTH - LEFT - 22;
  private static final double DOWN = 270;
  private static final double LEGEND_TOP = TOP + DOWN + 64;
  private static final double LEGEND_LINE = 19;

  enum Style {
    LINE,
    DOTS,
    AREA
  }

  /**
   * @param colour empty if it is not drawn
   * @param y NaN where it could not be measured
   */
  record Series(String name, String colour, double[] x, double[] y) {}

  @Override
  public Markup svg() {
    List<Series> drawn = series.stream().filter(line -> !line.colour.isEmpty()).toList();
    Markup svg = canvas(LEGEND_TOP + LEGEND_LINE * drawn.size() - 8);
    for (double tick : x.ticks()) {
      svg.add(
          "<path d=\"M? ?v?\" stroke=\"#e4e7ec\"/><text x=\"?\" y=\"?\" text-anchor=\"middle\">?</text>",
          across(tick),
          TOP,
          DOWN,
          across(tick),
          TOP + DOWN + 19,
          x.label(tick));
    }
    for (double tick : y.ticks()) {
      svg.add(
          "<path d=\"M? ?h?\" stroke=\"#e4e7ec\"/><text x=\"?\" y=\"?\" text-anchor=\"end\">?</text>",
          LEFT,
          down(tick),
          ACROSS,
          LEFT - 8,
          down(tick) + 4,
          y.label(tick));
    }
    svg.add("<path d=\"M? ?v?h?\" fill=\"none\" stroke=\"#98a0ad\"/>", LEFT, TOP, DOWN, ACROSS);
    svg.add(
        "?",
        Figure.titles(x.title(), y.title(), LEFT + ACROSS / 2, TOP + DOWN / 2, TOP + DOWN + 41));
    // An inner picture clips what leaves the axes.
    Object[] box = {LEFT - 4, TOP - 4, ACROSS + 8, DOWN + 8};
    svg.add("<svg x=\"?\" y=\"?\" width=\"?\" height=\"?\"", box).add(" viewBox=\"? ? ? ?\">", box);
    for (int i = drawn.size() - 1; i >= 0; i--) {
      draw(drawn.get(i), svg);
    }
    svg.add("</svg>");
    for (int i = 0; i < drawn.size(); i++) {
      double line = LEGEND_TOP + i * LEGEND_LINE;
      svg.add(
          "<path d=\"M? ?h18\" stroke=\"?\" stroke-width=\"3\"/><text x=\"?\" y=\"?\">?</text>",
          LEFT,
          line - 4,
          drawn.get(i).colour,
          LEFT + 25,
          line,
          Figure.shortened(drawn.get(i).name, LONGEST_LABEL));
    }
    return svg.add("</svg>\n");
  }

  @Override
  public void points(CsvTable table) {
    table.add("series", x.title(), y.title());
    for (Series line : series) {
      for (int i = 0; i < line.y.length; i++) {
        if (!Double.isNaN(line.y[i])) {
          table.add(line.name, line.x[i], line.y[i]);
        }
      }
    }
  }

  private void draw(Series line, Markup svg) {
    Markup points = new Markup();
    for (int i = 0; i < line.y.length; i++) {
      double left = across(line.x[i]);
      double top = down(line.y[i]);
      if (Double.isFinite(left + top)) {
        points.add("?,? ", left, top);
        if (style == Style.DOTS) {
          svg.add("<circle cx=\"?\" cy=\"?\" r=\"3.5\" fill=\"?\"/>", left, top, line.colour);
        }
      }
    }
    if (style == Style.AREA) {
      svg.add(
          "<polygon points=\"?,? ??,?\" fill=\"?\" fill-opacity=\"0.25\"/>",
          across(line.x[0]),
          TOP + DOWN,
          points,
          across(line.x[line.x.length - 1]),
          TOP + DOWN,
          line.colour);
    }
    svg.add(
        "<polyline points=\"?\" fill=\"none\" stroke=\"?\" stroke-width=\"2\""
            + " stroke-linejoin=\"round\"/>",
        points,
        line.colour);
  }

  private double across(double value) {
    return LEFT + ACROSS * x.place(value);
  }

  private double down(double value) {
    return TOP + DOWN * (1 - y.place(value));
  }
}
