package penumbra.search;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import penumbra.face.Face;
import penumbra.face.NonFaces;
import penumbra.image.Box;
import penumbra.source.Label;

/**
 * What is known of a probe before it meets a gallery.
 *
 * @param number of the face in its photo, from 1; 0 if the whole photo failed
 * @param box where the face is, unless the photo is a crop
 * @param nonFace whether it was seen to be blank or a pattern, and so matches nobody
 * @param failure why it cannot be scored
 * @param noFace whether that is for want of a face to judge
 */
public record ProbeFace(
    Label label,
    int number,
    @Nullable Box box,
    long fingerprint,
    boolean nonFace,
    @Nullable String failure,
    boolean noFace)
    implements Serializable {
  static ProbeFace of(Label label, Face face, boolean decided) {
    return new ProbeFace(
        label,
        face.number(),
        face.box(),
        face.fingerprint(),
        decided && face.flaw() == null && NonFaces.includes(face.grey()),
        face.flaw(),
        face.flaw() != null);
  }

  static ProbeFace failed(Label label, String reason, boolean noFace) {
    return new ProbeFace(label, 0, null, 0, false, reason, noFace);
  }

  ProbeFace labelled(Label other) {
    return new ProbeFace(other, number, box, fingerprint, nonFace, failure, noFace);
  }
}
