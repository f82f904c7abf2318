package penumbra.eval.measure;

import java.util.List;
import java.util.Locale;

/** Everything that is measured. Each is a fraction. */
public enum Measure {
  RANK1("rank1", "Rank-1", Kind.RANK, 1),
  RANK5("rank5", "Rank-5", Kind.RANK, 5),
  RANK10("rank10", "Rank-10", Kind.RANK, 10),
  AUC("auc", "AUC", Kind.AREA, 0),
  EER("eer", "EER", Kind.EQUAL_ERROR, 0),
  FNMR1("fnmr@1e-1", "FNMR at FMR 1e-1", Kind.FNMR, 1e-1),
  FNMR2("fnmr@1e-2", "FNMR at FMR 1e-2", Kind.FNMR, 1e-2),
  FNMR3("fnmr@1e-3", "FNMR at FMR 1e-3", Kind.FNMR, 1e-3),
  FNMR4("fnmr@1e-4", "FNMR at FMR 1e-4", Kind.FNMR, 1e-4),
  FNMR5("fnmr@1e-5", "FNMR at FMR 1e-5", Kind.FNMR, 1e-5),
  FNMR6("fnmr@1e-6", "FNMR at FMR 1e-6", Kind.FNMR, 1e-6),
  FNIR1("fnir@1e-1", "FNIR at FPIR 1e-1", Kind.FNIR, 1e-1),
  FNIR2("fnir@1e-2", "FNIR at FPIR 1e-2", Kind.FNIR, 1e-2),
  FNIR3("fnir@1e-3", "FNIR at FPIR 1e-3", Kind.FNIR, 1e-3),
  FNIR4("fnir@1e-4", "FNIR at FPIR 1e-4", Kind.FNIR, 1e-4),
  REJECTION_AUC("rejectionAuc", "Rejection AUC", Kind.REJECTION_AREA, 0),
  DEV_FMR("fmr@dev", "FMR at dev's threshold", Kind.CARRIED, 0),
  DEV_FNMR("fnmr@dev", "FNMR at dev's threshold", Kind.CARRIED, 0),
  DEV_HTER("hter@dev", "HTER at dev's threshold", Kind.CARRIED, 0);

  public static final String NOT_MEASURABLE = "not measurable";
  public static final List<Measure> ALL = List.of(values());

  public enum Kind {
    RANK,
    AREA,
    EQUAL_ERROR,
    FNMR,
    FNIR,
    REJECTION_AREA,
    /** At the equal-error threshold of a development set. */
    CARRIED
  }

  private final String key;
  private final String title;
  private final Kind kind;
  private final double point;

  Measure(String key, String title, Kind kind, double point) {
    this.key = key;
    this.title = title;
    this.kind = kind;
    this.point = point;
  }

  public static List<Measure> of(Kind kind) {
    return ALL.stream().filter(measure -> measure.kind == kind).toList();
  }

  /** Its name in files. */
  public String key() {
    return key;
  }

  public String title() {
    return title;
  }

  public Kind kind() {
    return kind;
  }

  /** The rank, or the rate of false accepts, at which it is taken. */
  public double point() {
    return point;
  }

  public boolean isArea() {
    return kind == Kind.AREA || kind == Kind.REJECTION_AREA;
  }

  public boolean isBetterHigher() {
    return kind == Kind.RANK || isArea();
  }

  /** What a sample must hold to measure it. */
  public String needs() {
    return switch (kind) {
      case RANK -> "whole searches for enrolled people";
      case AREA, EQUAL_ERROR, CARRIED -> "genuine and impostor pairs";
      case FNMR -> "genuine pairs, and " + needed() + " impostor pairs";
      case FNIR -> "whole searches for enrolled people, and " + needed() + " for strangers";
      case REJECTION_AREA ->
          "probes of enrolled people and of strangers, with a confidence, which takes a gallery of two";
    };
  }

  /** A value as people read it: a percentage, or for an area the fraction. */
  public String show(double value) {
    return Double.isNaN(value)
        ? NOT_MEASURABLE
        : String.format(Locale.ROOT, isArea() ? "%.4f" : "%.2f%%", isArea() ? value : 100 * value);
  }

  public String show(Interval interval) {
    return show(interval.low()).replace("%", "") + " to " + show(interval.high()).replace("%", "");
  }

  private String needed() {
    return String.format(Locale.ROOT, "%,d", Distribution.neededFor(point));
  }
}
