package penumbra.data;

import java.util.List;

/** What a source holds: the photos to read, in a stable order, and the files that were skipped. */
public record Listing(List<Sample> samples, List<Unused> skipped) {}
