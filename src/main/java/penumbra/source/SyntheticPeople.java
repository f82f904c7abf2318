package penumbra.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import penumbra.image.Size;
import penumbra.light.SyntheticFace;

/** A source of made-up people, whose photos are rendered where they are read. */
public record SyntheticPeople(long seed, Size size, boolean inScenes) {
  /** Bare faces. */
  public SyntheticPeople(long seed, Size size) {
    this(seed, size, false);
  }

  /** Photos {@code firstPhoto} up to {@code endPhoto} of each of so many people. */
  public List<Sample> samples(int people, int firstPhoto, int endPhoto) {
    return named("synthetic-", people, firstPhoto, endPhoto);
  }

  /** As {@link #samples}, with ids that start with the prefix. */
  public List<Sample> named(String prefix, int people, int firstPhoto, int endPhoto) {
    List<Sample> samples = new ArrayList<>();
    for (int person = 0; person < people; person++) {
      String subject = prefix + padded(person, 7);
      for (int photo = firstPhoto; photo < endPhoto; photo++) {
        SyntheticFace face = new SyntheticFace(seed, person, photo, size);
        SyntheticFace.Angles angles = face.angles();
        Map<String, String> light =
            Map.of(
                "azimuth", String.valueOf(angles.azimuth()),
                "elevation", String.valueOf(angles.elevation()));
        Label label = new Label(subject + "/" + padded(photo, 3), subject, light);
        samples.add(new Sample(label, new Origin.Synthetic(face, inScenes)));
      }
    }
    return samples;
  }

  private static String padded(int number, int digits) {
    return String.format(Locale.ROOT, "%0" + digits + "d", number);
  }
}
