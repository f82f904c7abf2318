package penumbra.face;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import penumbra.face.cascade.Inspection;
import penumbra.face.cascade.Pyramid;
import penumbra.face.network.Embedder;
import penumbra.face.network.OnnxNetwork;
import penumbra.face.network.Retouch;
import penumbra.face.network.YuNetFinder;
import penumbra.image.Alignment;
import penumbra.image.Box;
import penumbra.image.Edit;
import penumbra.image.Eyes;
import penumbra.image.GreyImage;
import penumbra.image.Photo;
import penumbra.image.Position;
import penumbra.image.Resize;
import penumbra.image.Size;
import penumbra.image.UnreadableImageException;

/**
 * How a gallery's faces are found and cut from their photos. A score means something only if its
 * probe was cut alike, so a model stores this, and a photo that cannot follow it fails.
 *
 * @param frame what part of the head a face is cut to; none if that is not known of some crops
 * @param size of a gallery's crops, or of the photos for which {@code eyes} hold
 * @param eyes where they are in a uniformly cropped set
 * @param detector a YuNet, to find faces with in place of the built-in finder
 * @param embedder gives each face its embedding, for a recipe that takes one
 */
public record Framing(
    Kind kind,
    @Nullable CropFrame frame,
    @Nullable Size size,
    @Nullable Eyes eyes,
    @Nullable OnnxNetwork detector,
    @Nullable Embedder embedder)
    implements Serializable {
  public static final Framing AS_GIVEN = new Framing(Kind.AS_GIVEN, null, null, null, null);

  /** No recipe looks at more, and a task may hold many faces. */
  private static final int LONGEST_SIDE_KEPT = 1024;

  /** How much larger, and how different in shape, a crop may be than a gallery's unexamined. */
  private static final double LIKE_SIZE = 1.25;

  private static final double LIKE_SHAPE = 1.1;

  /** Between the eyes of a crop that is to be aligned by them. */
  private static final double LEAST_EYE_PIXELS = 3;

  /** Models store the name. */
  public enum Kind {
    /** As format 1, which did not record it: aligned if there is a position, else as it lies. */
    AS_GIVEN,
    /** An image is a face already, unless it is seen to be a photo. */
    CROPS,
    /** A face is cut out by its given position, or else is found. */
    PHOTOS,
    /** There are no images, only another system's vectors. The size is one row of such values. */
    EMBEDDINGS
  }

  public Framing(
      Kind kind,
      @Nullable CropFrame frame,
      @Nullable Size size,
      @Nullable Eyes eyes,
      @Nullable OnnxNetwork detector) {
    this(kind, frame, size, eyes, detector, null);
  }

  public static Framing ofEmbeddings(int length) {
    return new Framing(Kind.EMBEDDINGS, null, new Size(1, length), null, null);
  }

  public boolean isOfEmbeddings() {
    return kind == Kind.EMBEDDINGS;
  }

  /** Of the faces' embeddings, whether given or the network's; 0 if they have none. */
  public int length() {
    if (isOfEmbeddings()) {
      return Objects.requireNonNull(size).width();
    }
    return embedder == null ? 0 : embedder.length();
  }

  public Framing with(@Nullable CropFrame other) {
    return new Framing(kind, other, size, eyes, detector, embedder);
  }

  public Framing with(OnnxNetwork other) {
    return new Framing(kind, frame, size, eyes, other, embedder);
  }

  public Framing embedding(@Nullable Embedder other) {
    return new Framing(kind, frame, size, eyes, detector, other);
  }

  /**
   * The one face that is wanted, or all, largest first.
   *
   * @param given the position that the photo's source has for one, which wins over the finder
   * @param edits what will be done to each face, which its embedding must show already
   */
  public List<Face> faces(
      Photo photo, @Nullable Position given, Face.Wanted wanted, List<Edit> edits)
      throws UnreadableImageException {
    Position position = given == null && photo.size().equals(size) ? eyes : given;
    if (position != null) {
      return wanted.among(List.of(positioned(photo, position, edits)));
    }
    if (isCrop(photo)) {
      GreyImage crop = shrunk(requireNotFlat(photo.grey()));
      return List.of(asCrop(new Face(1, photo, null, crop, crop.fingerprint(), null, null), edits));
    }
    CropFrame known = requireFrame();
    FaceFinder finder = detector == null ? FaceFinder.builtIn() : new YuNetFinder(detector);
    List<FoundFace> found = wanted.find(finder, photo);
    if (found.isEmpty()) {
      throw new NoFaceException("no face was found in it");
    }
    // Of the photo, so that a better finder does not make it another.
    long fingerprint = photo.greyOverview().fingerprint();
    List<Face> faces = new ArrayList<>();
    for (FoundFace face : found) {
      GreyImage crop = known.crop(face.eyes(), photo);
      faces.add(
          embedded(
              new Face(
                  faces.size() + 1,
                  photo,
                  face.box(),
                  crop,
                  fingerprint,
                  FaceQuality.flaw(face.eyes(), crop).orElse(null),
                  null),
              known,
              face.eyes(),
              face.landmarks(),
              edits));
    }
    return wanted.among(faces);
  }

  /** The embedding network's name and checksum, if it has one. */
  public Optional<String> network() {
    return Optional.ofNullable(embedder)
        .map(Embedder::network)
        .map(file -> file.name() + ", SHA-256 " + file.checksum());
  }

  /** Whether an image of this size is taken for one of a gallery's crops without a look. */
  public boolean resemblesCrops(Size other) {
    if (size == null || ImageKind.isCropSize(other)) {
      return true;
    }
    double shape = (double) other.height() * size.width() / other.width() / size.height();
    return other.height() <= LIKE_SIZE * size.height() && Math.max(shape, 1 / shape) <= LIKE_SHAPE;
  }

  @Override
  public String toString() {
    String finder = detector == null ? "the built-in finder" : "the detector " + detector.name();
    return switch (kind) {
      case AS_GIVEN -> "not recorded";
      case EMBEDDINGS -> "embeddings of " + length() + " values";
      case CROPS -> "crops, taken as they lie";
      case PHOTOS ->
          eyes == null
              ? "photos, with faces found by " + finder + " where no eyes or box are given"
              : "aligned by the eyes at %s,%s,%s,%s in images of %s"
                  .formatted(eyes.rightX(), eyes.rightY(), eyes.leftX(), eyes.leftY(), size);
    };
  }

  private boolean isCrop(Photo photo) {
    return switch (kind) {
      case AS_GIVEN -> frame == null;
      case CROPS -> resemblesCrops(photo.size()) || ImageKind.of(photo.grey()) == ImageKind.CROP;
      case PHOTOS, EMBEDDINGS -> false;
    };
  }

  private Face positioned(Photo photo, Position position, List<Edit> edits)
      throws UnreadableImageException {
    if (!position.liesWithin(photo.size())) {
      throw new UnreadableImageException(
          (position instanceof Box ? "its box lies" : "its eye positions lie")
              + " outside its "
              + photo.size()
              + " pixels");
    }
    Eyes placed = position.eyes();
    Box box = position instanceof Box own ? own : Box.around(placed);
    if (kind == Kind.AS_GIVEN) {
      GreyImage crop = placed.crop(photo.grey());
      return new Face(1, photo, box, crop, crop.fingerprint(), flaw(position, placed, crop), null);
    }
    // A box says which face is meant, but places it far less steadily than the finder can.
    Eyes steady =
        position instanceof Box
            ? Inspection.steadied(new Pyramid(photo), placed).orElse(placed)
            : placed;
    // Eyes are marked as the tight frame defines them, which is more exact than a measured one.
    CropFrame cut =
        kind == Kind.CROPS && Alignment.CROP.equals(size) && position instanceof Eyes
            ? CropFrame.TIGHT
            : requireFrame();
    long where =
        Arrays.hashCode(
            new double[] {placed.rightX(), placed.rightY(), placed.leftX(), placed.leftY()});
    GreyImage crop = cut.crop(steady, photo);
    String flaw = flaw(position, steady, crop);
    return embedded(
        new Face(1, photo, box, crop, photo.greyOverview().fingerprint() ^ where, flaw, null),
        cut,
        steady,
        Landmarks.estimated(steady),
        edits);
  }

  /** A box is judged as a found face is. Eyes are trusted, unless their crop is flat. */
  private static @Nullable String flaw(Position given, Eyes eyes, GreyImage crop)
      throws UnreadableImageException {
    if (given instanceof Box) {
      return FaceQuality.flaw(eyes, crop).orElse(null);
    }
    requireNotFlat(crop);
    return null;
  }

  /** With its embedding, for a face whose photo is a crop of this frame. */
  private Face asCrop(Face face, List<Edit> edits) throws UnreadableImageException {
    if (embedder == null) {
      return face;
    }
    CropFrame own = Objects.requireNonNullElse(frame, CropFrame.TIGHT);
    Size whole = face.photo().size();
    if ((1 - 2 * own.eyeX()) * face.grey().width() < LEAST_EYE_PIXELS) {
      throw new UnreadableImageException("its " + whole + " pixels are too few for a network");
    }
    Eyes placed = own.eyesIn(whole);
    return embedded(face, own, placed, Landmarks.estimated(placed), edits);
  }

  private Face embedded(Face face, CropFrame cut, Eyes by, Landmarks landmarks, List<Edit> edits) {
    if (embedder == null || face.flaw() != null) {
      return face;
    }
    GreyImage crop = face.grey();
    Retouch retouch =
        edits.isEmpty()
            ? null
            : new Retouch(crop, face.edited(edits).grey(), by, cut.eyesIn(crop.size()));
    return face.with(embedder.embed(face.photo(), landmarks, retouch));
  }

  private CropFrame requireFrame() throws UnreadableImageException {
    if (frame == null) {
      throw new UnreadableImageException(
          "its face would have to be cut out, and it is not known how the gallery's crops were; enrol them with --eyes");
    }
    return frame;
  }

  private static GreyImage shrunk(GreyImage crop) {
    double scale = (double) LONGEST_SIDE_KEPT / Math.max(crop.height(), crop.width());
    return scale >= 1
        ? crop
        : new Resize(new Size(scaled(crop.height(), scale), scaled(crop.width(), scale)))
            .apply(crop);
  }

  private static int scaled(int length, double scale) {
    return (int) Math.max(1, Math.round(length * scale));
  }

  private static GreyImage requireNotFlat(GreyImage crop) throws UnreadableImageException {
    for (float pixel : crop.pixels()) {
      if (pixel != crop.pixels()[0]) {
        return crop;
      }
    }
    throw new UnreadableImageException("flat: all its pixels are equal");
  }
}
