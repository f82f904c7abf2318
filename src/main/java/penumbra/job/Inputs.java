package penumbra.job;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.face.Framing;
import penumbra.image.Eyes;
import penumbra.image.Size;
import penumbra.source.FaceReader;
import penumbra.source.Inventory;
import penumbra.source.Listing;
import penumbra.source.ReadOptions;
import penumbra.source.Sample;
import penumbra.spark.CallersPhotos;
import penumbra.spark.Engine;
import penumbra.spark.PhotoReading;
import penumbra.spark.Rdd;
import penumbra.storage.Storage;

/** A run's sources by name, be they files or a caller's RDDs, and how they are read. */
public final class Inputs {
  /** Where a uniformly cropped set's size is looked for. */
  private static final int IMAGES_TRIED = 20;

  private final Storage storage;
  private final Function<String, Listing> lister;
  private final ReadOptions options;
  private final @Nullable CallersPhotos held;
  private final double mostFailed;
  private final Map<String, Listing> listed = new LinkedHashMap<>();

  private Inputs(
      Storage storage,
      Function<String, Listing> lister,
      ReadOptions options,
      @Nullable CallersPhotos held,
      double mostFailed) {
    if (!(mostFailed >= 0 && mostFailed <= 1)) {
      throw new UsageException("--max-failed is " + mostFailed + ". Give a fraction from 0 to 1.");
    }
    this.storage = storage;
    this.lister = lister;
    this.options = options;
    this.held = held;
    this.mostFailed = mostFailed;
  }

  /**
   * Folders, lists and the like.
   *
   * @param mostFailed the share of unreadable images that a run bears
   */
  public static Inputs ofFiles(
      Storage storage, Function<String, Listing> lister, ReadOptions options, double mostFailed) {
    return new Inputs(storage, lister, options, null, mostFailed);
  }

  /** A caller's RDDs, of which the driver only ever holds the labels. */
  public static Inputs ofRdds(
      Engine engine, Map<String, Rdd<Sample>> rdds, ReadOptions options, double mostFailed) {
    Function<String, Listing> lister =
        name -> {
          List<Sample> samples =
              new CallersPhotos(Objects.requireNonNull(rdds.get(name))).list(engine);
          if (samples.isEmpty()) {
            throw new InputException("There are no faces in '" + name + "'. Give at least one.");
          }
          return new Listing(options.ids().within(name, samples), List.of());
        };
    CallersPhotos all =
        rdds.values().stream().map(CallersPhotos::new).reduce(CallersPhotos::with).orElse(null);
    return new Inputs(engine.storage(), lister, options, all, mostFailed);
  }

  Listing list(String source) {
    return listed.computeIfAbsent(source, lister);
  }

  /** The files and folders that have been listed. */
  Map<String, Listing> files() {
    return held == null ? listed : Map.of();
  }

  ReadOptions options() {
    return options;
  }

  double mostFailed() {
    return mostFailed;
  }

  PhotoReading photos(Engine engine, Framing framing) {
    return new PhotoReading(engine, framing, held, false);
  }

  /** For a run that reads each photo many times. */
  PhotoReading cachedPhotos(Engine engine, Framing framing) {
    return new PhotoReading(engine, framing, held, true);
  }

  /** How a new gallery is framed: aligned if any photo says where its face is. */
  Framing framingOf(List<Sample> gallery) {
    if (gallery.stream().allMatch(sample -> sample.position() == null)) {
      return new Framing(Framing.Kind.CROPS, null);
    }
    Eyes eyes = options.eyes();
    try (FaceReader reader = new FaceReader(storage, Framing.AS_GIVEN)) {
      List<Size> sizes =
          gallery.stream()
              .filter(sample -> eyes != null && eyes.equals(sample.position()))
              .limit(IMAGES_TRIED)
              .flatMap(sample -> Stream.ofNullable(Inventory.Finding.of(sample, reader).size()))
              .distinct()
              .toList();
      return new Framing(
          Framing.Kind.ALIGNED,
          eyes == null || sizes.size() != 1 ? null : new Framing.Uniform(eyes, sizes.get(0)));
    }
  }

  /** Refuses a source of which no photo could be framed as the gallery's were. */
  void requireFramedAs(Framing framing, List<Sample> samples, String source) {
    if (samples.stream()
        .allMatch(sample -> framing.objection(sample.position() != null).isPresent())) {
      boolean positioned = samples.get(0).position() != null;
      throw new InputException(
          "No photo of '%s' can be framed as the gallery's were: %s. %s"
              .formatted(
                  source,
                  framing.objection(positioned).orElseThrow(),
                  positioned
                      ? "Enrol the gallery with --eyes or eye columns too, or give these photos without theirs."
                      : "Give --eyes, or a list with the columns reye_x,reye_y,leye_x,leye_y or x,y,width,height."));
    }
  }
}
