package penumbra.match.patch;

/**
 * The parameters of {@link PatchMatcher} that shape its samples and scores.
 *
 * @param stride between patches, in pixels
 * @param shift how far, in pixels each way, gallery patches are also shifted
 * @param slip how far, in pixels both down and across, a probe is also tried from its own place
 * @param half the share of the patch score that comes from the half-size image
 * @param outline the whole-face outline's share of the score when both faces are evenly lit
 * @param weighted whether flat, noisy and commonplace probe patches count for less
 * @param fair whether a template's score is corrected for how well it fits just anybody
 */
public record PatchSettings(
    int stride,
    int shift,
    int slip,
    double half,
    double outline,
    boolean weighted,
    boolean fair,
    PatchTuning tuning) {
  public PatchSettings {
    if (stride < 2 || stride > 8 || shift < 0 || shift > 3 || slip < 0 || slip > 4) {
      throw new IllegalArgumentException("stride must be 2 to 8, shift 0 to 3 and slip 0 to 4");
    }
    if (!(half >= 0 && half <= 1 && outline >= 0 && outline <= 1)) {
      throw new IllegalArgumentException("half and outline must be 0 to 1");
    }
  }

  /** A probe's own place, and the four diagonal ones. */
  int slips() {
    return slip == 0 ? 1 : 5;
  }
}
