package penumbra.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import penumbra.linalg.Matrix;
import penumbra.match.Candidate;
import penumbra.match.Matcher;

/**
 * The probes for which an inexact search found nobody convincing, pooled so that they can be scored
 * against everybody. Only the whole gallery's standings tell which they are.
 */
final class SecondLook<T> {
  private static final int PROBES_A_POOL = 512;

  private record Doubt<T>(Probes probes, Standings<T> standings, int row) {}

  private final List<List<Doubt<T>>> pools;

  SecondLook(Matcher matcher, List<Probes> chunks, List<Standings<T>> standings) {
    List<Doubt<T>> doubts = new ArrayList<>();
    for (int chunk = 0; chunk < chunks.size(); chunk++) {
      for (int row = 0; row < chunks.get(chunk).count(); row++) {
        if (!matcher.convinces(standings.get(chunk).leaders().ranked(row))) {
          doubts.add(new Doubt<>(chunks.get(chunk), standings.get(chunk), row));
        }
      }
    }
    pools = Runs.ofLength(doubts, PROBES_A_POOL);
  }

  List<Probes> probes() {
    return pools.stream().map(SecondLook::probes).toList();
  }

  /** Corrects the first standings with the exhaustive ones of {@link #probes}. */
  void correct(List<Standings<T>> exhaustive) {
    for (int pool = 0; pool < pools.size(); pool++) {
      for (int row = 0; row < pools.get(pool).size(); row++) {
        Doubt<T> doubt = pools.get(pool).get(row);
        for (Candidate found : exhaustive.get(pool).leaders().ranked(row)) {
          doubt.standings.leaders().offer(doubt.row, found.subject(), found.score());
        }
      }
    }
  }

  private static <T> Probes probes(List<Doubt<T>> pool) {
    return new Probes(
        0,
        pool.stream().map(doubt -> doubt.probes.labels().get(doubt.row)).toList(),
        Matrix.ofRows(pool.stream().map(doubt -> doubt.probes.vectors().row(doubt.row)).toList()),
        pool.stream().mapToLong(doubt -> doubt.probes.fingerprints()[doubt.row]).toArray(),
        Map.of());
  }
}
