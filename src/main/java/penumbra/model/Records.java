package penumbra.model;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import penumbra.match.Template;

/** Reads and checks the records of segments. An instance belongs to one task. */
public final class Records {
  private final Directory directory;
  private byte[] buffer = new byte[0];

  private record Stored(Template template, boolean shapedSpace) {}

  public Records(Directory directory) {
    this.directory = directory;
  }

  /** The people in these extents, in order of id. */
  public List<Template> templates(List<Extent> extents) {
    return sorted(extents).stream().map(Stored::template).toList();
  }

  /** Writes the people in at least one extent as a new segment. */
  Segment copy(List<Extent> extents, SegmentWriter.Stamp stamp) {
    try (SegmentWriter writer = new SegmentWriter(directory, stamp)) {
      sorted(extents).forEach(person -> writer.add(person.template, person.shapedSpace));
      return writer.finish().orElseThrow();
    }
  }

  /** Fails if any record is damaged, and otherwise counts them. */
  int check(List<Extent> extents) {
    int[] count = {0};
    read(extents, person -> count[0]++);
    return count[0];
  }

  private List<Stored> sorted(List<Extent> extents) {
    List<Stored> people = new ArrayList<>();
    read(extents, people::add);
    people.sort(Comparator.comparing(person -> person.template.subject()));
    return people;
  }

  private void read(List<Extent> extents, Consumer<Stored> consumer) {
    for (int next = 0; next < extents.size(); ) {
      Segment segment = extents.get(next).segment();
      ModelFile file = new ModelFile(directory, segment.name());
      try (Directory.Input in = directory.open(segment.name())) {
        for (; next < extents.size() && extents.get(next).segment().equals(segment); next++) {
          Extent extent = extents.get(next);
          if (buffer.length < extent.length()) {
            buffer = new byte[extent.length()];
          }
          in.read(extent.offset(), buffer, extent.length());
          decode(file, extent.length(), consumer);
        }
      } catch (IOException e) {
        throw file.unreadable(e);
      }
    }
  }

  private void decode(ModelFile file, int length, Consumer<Stored> consumer) {
    for (Decoder in = new Decoder(file, buffer, 0, length); in.hasMore(); ) {
      int start = in.position();
      String subject = in.getText();
      long[] photos = in.getLongs();
      boolean shapedSpace = in.getFlag();
      byte[] data = in.getBytes();
      in.require(
          file.checksum(buffer, start, in.position()) == in.getInt(), ModelFile.BAD_CHECKSUM);
      consumer.accept(new Stored(new Template(subject, photos, data), shapedSpace));
    }
  }
}
