package penumbra.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import penumbra.error.InputException;

/** What became of every file of a run: found = used + skipped + failed. */
public record Accounting(long found, List<Unused> unused) {
  public static Accounting of(List<Listing> listings, Collection<Unused> failures) {
    long found = 0;
    List<Unused> unused = new ArrayList<>(failures);
    for (Listing listing : listings) {
      found += listing.samples().size() + listing.skipped().size();
      unused.addAll(listing.skipped());
    }
    return new Accounting(found, unused);
  }

  public long used() {
    return found - unused.size();
  }

  public long skipped() {
    return unused.size() - failed();
  }

  public long failed() {
    return failures().size();
  }

  /** The share of the files meant as faces that could not be read. */
  public double failedShare() {
    return failed() / (double) Math.max(1, used() + failed());
  }

  public void requireUsable(String source) {
    if (used() == 0) {
      throw new InputException(
          "'"
              + source
              + "' holds no usable image. "
              + (failed() == 0 ? Sources.ADVICE : example(failures())));
    }
  }

  public void requireFailedAtMost(double share) {
    if (failedShare() > share) {
      throw new InputException(
          failed()
              + " of "
              + (used() + failed())
              + " images failed, which is more than --max-failed "
              + share
              + " allows. "
              + example(failures())
              + " The command 'inspect' lists them all.");
    }
  }

  /** A sentence on the first of at least one failure. */
  public static String example(List<Unused> failures) {
    return "The first is '" + failures.get(0).path() + "': " + failures.get(0).reason() + ".";
  }

  private List<Unused> failures() {
    return unused.stream().filter(file -> file.status() == Unused.Status.FAILED).toList();
  }
}
