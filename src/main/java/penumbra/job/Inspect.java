package penumbra.job;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.source.Inventory;
import penumbra.source.Listing;
import penumbra.spark.Engine;
import penumbra.spark.PhotoReading;

/** Shows what a source holds, or checks every byte of a model. */
public record Inspect(String location) {
  /** The model, checked; or nothing, if this is a source. */
  public Optional<Model> model(JobContext context) throws IOException {
    ModelFolder folder = ModelFolder.at(context.storage(), location);
    if (!folder.holdsModelFiles()) {
      return Optional.empty();
    }
    return Optional.of(
        folder.read(
            folder.open(),
            model -> {
              model.check(context.runner(null));
              return model;
            }));
  }

  /** Decodes every image of the source, as a gallery's would be. */
  public Inventory source(JobContext context) {
    Listing listing = context.list(location);
    if (listing.samples().isEmpty()) {
      return Inventory.of(listing, List.of());
    }
    try (Engine engine = context.start()) {
      return inventory(
          context.inputs().photos(engine, context.inputs().framingOf(listing.samples())), listing);
    }
  }

  static Inventory inventory(PhotoReading photos, Listing listing) {
    return Inventory.of(
        listing, photos.map("Inspecting", listing.samples(), Inventory.Finding::of));
  }
}
