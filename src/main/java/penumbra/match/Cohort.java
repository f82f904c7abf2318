package penumbra.match;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Judges a score by how its probe scores with other people. A dark or turned face scores low with
 * everybody, so no one threshold on the raw score suits all probes. It keeps a probe's order of
 * candidates.
 */
public interface Cohort {
  /** How many runners-up count, from the second candidate on. */
  int rivals();

  /** From raw scores to judged ones, for the probe whose best candidates these are. */
  DoubleUnaryOperator judge(Matcher matcher, List<Candidate> ranked);
}
