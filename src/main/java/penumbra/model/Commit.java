package penumbra.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * One version of a model: everything but its people, and the files that hold them.
 *
 * @param version from 1; 0 is a model that has not been written yet
 * @param lineage random ids of this commit and of those before it, newest first, by which a writer
 *     knows its own work
 * @param identification the 1:N threshold
 * @param verification the 1:1 threshold
 */
public record Commit(
    long version,
    long[] lineage,
    Method method,
    List<Segment> segments,
    @Nullable Calibration identification,
    @Nullable Calibration verification) {
  private static final int LINEAGE_KEPT = 32;

  static Commit read(Directory directory, long version) {
    Decoder in = new ModelFile(directory, FileName.commit(version)).unseal();
    long[] lineage = in.getLongs();
    in.require(lineage.length > 0, "it has no id");
    Method method = Method.decode(in);
    List<Segment> segments = new ArrayList<>();
    for (int left = in.getCount(Long.BYTES); left > 0; left--) {
      Segment segment = new Segment(in.getName(FileName.Kind.SEGMENT), in.getLong());
      in.require(segment.bytes() > 0, "it lists an empty segment");
      segments.add(segment);
    }
    Commit commit =
        new Commit(
            version, lineage, method, segments, Calibration.decode(in), Calibration.decode(in));
    in.requireEnd();
    return commit;
  }

  byte[] encode() {
    Encoder out = new Encoder().putLongs(lineage);
    method.encode(out);
    out.putInt(segments.size());
    segments.forEach(segment -> out.putText(segment.name().toString()).putLong(segment.bytes()));
    Calibration.encode(identification, out);
    Calibration.encode(verification, out);
    return out.bytes();
  }

  FileName name() {
    return FileName.commit(version);
  }

  /** Every file of this version. */
  Set<FileName> files() {
    Set<FileName> files = new HashSet<>(Set.of(name()));
    segments.forEach(segment -> files.add(segment.name()));
    if (method.space() != null) {
      files.add(method.space());
    }
    return files;
  }

  /** The lineage of a commit that follows this one. */
  long[] nextLineage() {
    long id = FileName.fresh(FileName.Kind.DRAFT, version).nonce();
    return LongStream.concat(LongStream.of(id), Arrays.stream(lineage))
        .limit(LINEAGE_KEPT)
        .toArray();
  }

  boolean is(Commit other) {
    return version == other.version && Arrays.equals(lineage, other.lineage);
  }

  /** Whether this is the other commit, or was built on it. */
  boolean follows(Commit other) {
    return Arrays.stream(lineage).anyMatch(id -> id == other.lineage[0]);
  }
}
