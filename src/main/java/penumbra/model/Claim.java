package penumbra.model;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import penumbra.model.FileName.Kind;

/**
 * A writer's numbered bid for a version, where a rename may be a copy. A copy cannot be called
 * back, so all who copy must copy the same commit: this is Paxos, with files for its ballots.
 *
 * <p>A writer stakes a claim, drafts what the highest claim has {@link #drafted}, or else its own
 * commit, and publishes unless it is {@link #isOutbid outbid}. If it was not, every higher claim
 * came after its draft, and so finds that draft or a copy of it.
 *
 * @param name an empty file, whose nonce is the number
 */
record Claim(ModelFolder folder, FileName name) {
  /** Of a step's 64 random bits, 40 keep rivals apart and leave room for millions of steps. */
  private static final int SPARE_BITS = 24;

  /** A claim above all that can be seen. */
  static Claim stake(ModelFolder folder, long version, int mode) throws IOException {
    long highest =
        highestFirst(folder.files(), version).stream().mapToLong(FileName::nonce).max().orElse(0);
    long step = 1 + (FileName.fresh(Kind.CLAIM, version).nonce() >>> SPARE_BITS);
    FileName name = new FileName(Kind.CLAIM, version, highest + step);
    new ModelFile(folder.directory(), name).write(new byte[0], mode);
    return new Claim(folder, name);
  }

  /** The commit that somebody, dead or alive, may be copying into place. */
  static Optional<Commit> drafted(ModelFolder folder, long version) throws IOException {
    List<FileName> present = folder.files();
    ModelFile file = new ModelFile(folder.directory(), FileName.commit(version));
    for (FileName claim : highestFirst(present, version)) {
      FileName draft = new Claim(folder, claim).draft();
      if (present.contains(draft)) {
        Optional<Commit> whole =
            file.unsealDraft(draft)
                .map(body -> Commit.decode(version, body))
                .filter(commit -> commit.missingFrom(present).isEmpty());
        if (whole.isPresent()) {
          return whole;
        }
      }
    }
    return Optional.empty();
  }

  FileName draft() {
    return new FileName(Kind.DRAFT, name.version(), name.nonce());
  }

  boolean isOutbid(List<FileName> files) {
    return highestFirst(files, name.version()).indexOf(name) != 0;
  }

  private static List<FileName> highestFirst(List<FileName> files, long version) {
    return files.stream()
        .filter(file -> file.kind() == Kind.CLAIM && file.version() == version)
        .sorted(Comparator.comparingLong(FileName::nonce).reversed())
        .toList();
  }
}
