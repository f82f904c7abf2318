package penumbra.spark;

import java.util.ArrayList;
import java.util.List;
import penumbra.data.Inventory;
import penumbra.data.Inventory.Finding;
import penumbra.data.Listing;
import penumbra.data.Sample;
import penumbra.data.SampleReader;

/** Decodes every image of a source on the executors, which send back a few bytes for each. */
public final class Inspection {
  private Inspection() {}

  public static Inventory of(Engine engine, Listing listing) {
    Photos photos = engine.photos();
    List<List<Sample>> shares = Runs.ofFiles(engine, listing.samples());
    List<Finding> findings = new ArrayList<>();
    engine.stream(
        "Inspecting",
        Engine.map(engine.spread(shares, shares.size()), share -> findings(photos, share)),
        findings::addAll);
    return Inventory.of(listing, findings);
  }

  private static List<Finding> findings(Photos photos, List<Sample> samples) {
    try (SampleReader reader = new SampleReader(photos.storage())) {
      return samples.stream().map(sample -> Finding.of(sample, reader)).toList();
    }
  }
}
