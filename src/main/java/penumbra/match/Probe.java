package penumbra.match;

import java.io.Serializable;

/**
 * A face to be searched for, described once for the whole gallery. Only the scorers of the matcher
 * that made it can read it, and they never change it.
 */
public interface Probe extends Serializable {
  /** About how much it takes to hold or send. */
  long bytes();
}
