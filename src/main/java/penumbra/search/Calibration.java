package penumbra.search;

/**
 * A stored threshold, and the gallery that it was set on.
 *
 * @param score the least score of a match
 * @param rate the share of impostors that it was set to let through
 * @param trials how many non-mated searches or pairs it was measured on
 * @param people how many were in the gallery then
 * @param fewestPhotos that any of them had; 0 if that was not recorded
 * @param changes how many people have since come in a way that moves impostors' scores
 */
public record Calibration(
    double score, double rate, long trials, int people, int fewestPhotos, long changes) {
  /** What a threshold is for, with the field's words for it. */
  public enum Use {
    IDENTIFICATION("1:N", "FPIR", "FNIR", "non-mated searches", "mated searches"),
    VERIFICATION("1:1", "FMR", "FNMR", "impostor pairs", "genuine pairs");

    public final String ratio;
    public final String falseAccepts;
    public final String misses;
    public final String impostorTrials;
    public final String genuineTrials;

    Use(
        String ratio,
        String falseAccepts,
        String misses,
        String impostorTrials,
        String genuineTrials) {
      this.ratio = ratio;
      this.falseAccepts = falseAccepts;
      this.misses = misses;
      this.impostorTrials = impostorTrials;
      this.genuineTrials = genuineTrials;
    }
  }

  public Calibration after(int more) {
    return new Calibration(score, rate, trials, people, fewestPhotos, changes + more);
  }
}
