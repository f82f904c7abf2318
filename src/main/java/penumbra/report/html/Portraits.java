package penumbra.report.html;

import java.io.Serializable;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.face.Face;
import penumbra.image.Box;
import penumbra.image.UnreadableImageException;
import penumbra.report.plot.Thumbnail;
import penumbra.source.FaceReader;
import penumbra.source.Label;
import penumbra.source.Sample;

/**
 * The pictures that show one photo on a page.
 *
 * @param faces each with its head around it; none if it has no face to judge
 * @param whole the photo, if it has no such face and can be read
 */
public record Portraits(Label label, List<Head> faces, @Nullable Thumbnail whole)
    implements Serializable {
  /** A list may name a photo many times, with a box for each face, so the box tells which. */
  public record Head(@Nullable Box box, Thumbnail picture) implements Serializable {}

  public static Portraits of(Sample sample, FaceReader reader, Face.Wanted wanted) {
    try {
      return new Portraits(
          sample.label(),
          reader.read(
              sample,
              wanted,
              face -> new Head(face.box(), Thumbnail.ofHead(face.photo(), face.box()))),
          null);
    } catch (UnreadableImageException e) {
      return new Portraits(sample.label(), List.of(), whole(sample, reader));
    }
  }

  static @Nullable Thumbnail whole(Sample sample, FaceReader reader) {
    try {
      return reader.photo(sample, photo -> Thumbnail.ofWhole(photo, null));
    } catch (UnreadableImageException e) {
      return null;
    }
  }

  /** A picture above its caption, which is a first line and any smaller ones. */
  static Markup figure(
      String style, @Nullable Thumbnail picture, String caption, String... details) {
    Markup figure = Markup.of("<figure class=\"?\">", style);
    figure.add(
        "?", picture == null ? Markup.of("<div class=\"none\">no picture</div>") : image(picture));
    figure.add("<figcaption><b>?</b>", caption);
    Stream.of(details).forEach(detail -> figure.add("<small>?</small>", detail));
    return figure.add("</figcaption></figure>");
  }

  static Markup image(Thumbnail picture) {
    return Markup.of(
        "<img alt=\"\" src=\"data:image/jpeg;base64,?\">",
        Base64.getEncoder().encodeToString(picture.jpeg()));
  }
}
