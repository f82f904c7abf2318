package penumbra.model;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Who is in a segment, and where, from the end of its file.
 *
 * @param methodKey see {@link Method#key}
 */
public record SegmentIndex(Segment segment, long methodKey, List<Entry> people) {
  private static final int FOOTER = Long.BYTES + Integer.BYTES;

  /** Of a segment that a commit lists. */
  static SegmentIndex read(Directory directory, Segment segment, Method method) {
    SegmentIndex index = read(directory, segment.name(), segment.bytes());
    if (index.methodKey != method.key()) {
      throw new ModelFile(directory, segment.name()).damaged("it was made by another method");
    }
    return index;
  }

  /** Of a segment that no commit lists, and that may be unfinished. */
  static SegmentIndex read(Directory directory, FileName name) {
    return read(directory, name, -1);
  }

  private static SegmentIndex read(Directory directory, FileName name, long expected) {
    ModelFile file = new ModelFile(directory, name);
    try (Directory.Input in = directory.open(name)) {
      file.checkHeader(in);
      long length = in.length();
      if (expected >= 0 && length != expected) {
        throw file.damaged("it has " + length + " bytes instead of " + expected);
      }
      byte[] footer = new byte[FOOTER];
      in.read(length - FOOTER, footer, FOOTER);
      long start = new Decoder(file, footer, 0, FOOTER).getLong();
      if (start < file.header().length || start > length - FOOTER) {
        throw file.damaged("its index cannot be found");
      }
      Decoder index = file.readChecked(in, start, length);
      return decode(index, new Segment(name, length), file.header().length, start);
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }

  private static SegmentIndex decode(Decoder index, Segment segment, long from, long to) {
    long methodKey = index.getLong();
    List<Entry> people = new ArrayList<>();
    for (long offset = from; offset < to; ) {
      int label = index.position();
      String subject = index.getText();
      long[] photos = index.getLongs();
      boolean shapedSpace = index.getFlag();
      int template = index.getInt();
      long length = (long) index.position() - label + template + Integer.BYTES;
      index.require(
          template >= 0 && length <= Math.min(to - offset, Integer.MAX_VALUE),
          "its index does not fit its records");
      index.require(
          people.isEmpty() || people.get(people.size() - 1).subject().compareTo(subject) < 0,
          "its people are out of order");
      people.add(
          new Entry(subject, photos, shapedSpace, new Extent(segment, offset, (int) length)));
      offset += length;
    }
    index.require(index.getLong() == to && !people.isEmpty(), "its index does not fit its records");
    index.requireEnd();
    return new SegmentIndex(segment, methodKey, people);
  }
}
