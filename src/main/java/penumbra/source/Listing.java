package penumbra.source;

import java.util.List;

/**
 * What a source holds: the photos to read, in a stable order, and the files that were skipped.
 *
 * @param labelling how its labels were read, such as "from the column 'identity'"; or why there are
 *     none, and what would give some
 */
public record Listing(List<Sample> samples, List<Unused> skipped, String labelling) {
  public Listing(List<Sample> samples, List<Unused> skipped) {
    this(samples, skipped, "as given");
  }

  public Listing with(List<Sample> others) {
    return new Listing(others, skipped, labelling);
  }
}
