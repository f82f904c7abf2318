package penumbra.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import penumbra.search.Calibration;

/**
 * One version of a model: everything but its people, and the files that hold them.
 *
 * @param version from 1; 0 is a model that has not been written yet
 * @param lineage random ids of this commit and of those before it, newest first, by which a writer
 *     knows its own work
 * @param framing how its faces were cut from their photos
 */
public record Commit(
    long version,
    long[] lineage,
    Method method,
    List<Segment> segments,
    StoredFraming framing,
    Map<Calibration.Use, Calibration> thresholds) {
  private static final int LINEAGE_KEPT = 32;

  static Commit read(Directory directory, long version) {
    return decode(version, new ModelFile(directory, FileName.commit(version)).unseal());
  }

  /** Encoding the result gives the same bytes again, which writers who agree rely on. */
  static Commit decode(long version, Decoder in) {
    long[] lineage = in.getLongs();
    in.require(lineage.length > 0, "it has no id");
    Method method = Method.decode(in);
    List<Segment> segments = new ArrayList<>();
    for (int left = in.getCount(Long.BYTES); left > 0; left--) {
      Segment segment = new Segment(in.getName(FileName.Kind.SEGMENT), in.getLong());
      in.require(segment.bytes() > 0, "it lists an empty segment");
      segments.add(segment);
    }
    Map<Calibration.Use, Calibration> thresholds = new EnumMap<>(Calibration.Use.class);
    for (Calibration.Use use : Calibration.Use.values()) {
      if (in.getFlag()) {
        thresholds.put(use, decodeThreshold(in));
      }
    }
    StoredFraming framing =
        in.format() == 1 ? StoredFraming.OF_FORMAT_ONE : StoredFraming.decode(in);
    in.requireEnd();
    return new Commit(version, lineage, method, segments, framing, thresholds);
  }

  byte[] encode() {
    Encoder out = new Encoder().putLongs(lineage);
    method.encode(out);
    out.putInt(segments.size());
    segments.forEach(segment -> out.putText(segment.name().toString()).putLong(segment.bytes()));
    for (Calibration.Use use : Calibration.Use.values()) {
      Calibration set = thresholds.get(use);
      out.putFlag(set != null);
      if (set != null) {
        out.putDouble(set.score()).putDouble(set.rate()).putLong(set.trials());
        out.putInt(set.people()).putInt(set.fewestPhotos()).putLong(set.changes());
      }
    }
    framing.encode(out);
    return out.bytes();
  }

  FileName name() {
    return FileName.commit(version);
  }

  /** Every file of this version. */
  Set<FileName> files() {
    Set<FileName> files = new HashSet<>(Set.of(name()));
    segments.forEach(segment -> files.add(segment.name()));
    Stream.of(method.space(), framing.detector(), framing.network())
        .filter(Objects::nonNull)
        .forEach(files::add);
    return files;
  }

  /** A file that it lists, and a listing lacks. */
  Optional<FileName> missingFrom(List<FileName> listing) {
    Set<FileName> missing = files();
    missing.remove(name());
    listing.forEach(missing::remove);
    return missing.stream().findAny();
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

  /** Whether this was built directly on the other commit. */
  boolean succeeds(Commit other) {
    return version == other.version + 1 && follows(other);
  }

  private static Calibration decodeThreshold(Decoder in) {
    Calibration read =
        new Calibration(
            in.getDouble(),
            in.getDouble(),
            in.getLong(),
            in.getInt(),
            in.format() == 1 ? 0 : in.getInt(),
            in.getLong());
    in.require(
        Double.isFinite(read.score()) && read.rate() > 0 && read.rate() < 1 && read.people() > 0,
        "a threshold in it is impossible");
    return read;
  }
}
