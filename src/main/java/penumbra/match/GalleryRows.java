package penumbra.match;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import penumbra.linalg.Matrix;

/**
 * A gallery's vectors, stacked, from templates that keep them all.
 *
 * @param starts person i has the rows from starts[i] up to starts[i + 1]
 */
public record GalleryRows(Matrix rows, int[] starts) {
  /** One person's vectors, copies included. */
  public static Matrix gather(Iterator<Matrix> photos) {
    List<Matrix> all = new ArrayList<>();
    photos.forEachRemaining(all::add);
    return Matrix.stack(all);
  }

  /** The template that keeps each of a person's vectors at unit length. */
  public static byte[] unitTemplate(Iterator<Matrix> photos) {
    Matrix samples = gather(photos);
    samples.normalizeRows();
    return MatrixBytes.write(samples);
  }

  /** Extends a template of a matcher that keeps its vectors as {@link MatrixBytes}. */
  public static Extender appending(Matcher matcher, byte[] template) {
    return (earlierPhotos, photos, seed) ->
        MatrixBytes.write(read(List.of(template, matcher.enroll(photos, seed))).rows());
  }

  public static GalleryRows read(List<byte[]> templates) {
    return of(templates.stream().map(MatrixBytes::read).toList());
  }

  public static GalleryRows of(List<Matrix> people) {
    int[] starts = new int[people.size() + 1];
    for (int i = 0; i < people.size(); i++) {
      starts[i + 1] = starts[i] + people.get(i).rows();
    }
    return new GalleryRows(Matrix.stack(people), starts);
  }

  public int people() {
    return starts.length - 1;
  }
}
