package penumbra.model;

import java.io.Serializable;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a model's file. No other file is ever read or deleted.
 *
 * @param version the version that it was written for
 * @param nonce keeps writers and task attempts apart; a commit has none, since they compete for it
 */
public record FileName(Kind kind, long version, long nonce) implements Serializable {
  private static final Pattern NAME =
      Pattern.compile(
          "commit-(\\d{10})|(segment|space|network|draft|claim|trial)-(\\d{10})-([0-9a-f]{16})");

  public enum Kind {
    COMMIT,
    SEGMENT,
    SPACE,
    /** A copy of an ONNX file. */
    NETWORK,
    /** A commit that is not yet published. */
    DRAFT,
    /** A writer's bid to publish, where a rename may be a copy. */
    CLAIM,
    /** Release 0.1 may have left one, which is only ever deleted. */
    TRIAL
  }

  static FileName commit(long version) {
    return new FileName(Kind.COMMIT, version, 0);
  }

  static FileName fresh(Kind kind, long version) {
    UUID random = UUID.randomUUID();
    return new FileName(
        kind, version, random.getMostSignificantBits() ^ random.getLeastSignificantBits());
  }

  static Optional<FileName> parse(String name) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        parts.group(1) != null
            ? commit(Long.parseLong(parts.group(1)))
            : new FileName(
                Kind.valueOf(parts.group(2).toUpperCase(Locale.ROOT)),
                Long.parseLong(parts.group(3)),
                HexFormat.fromHexDigitsToLong(parts.group(4))));
  }

  @Override
  public String toString() {
    String numbered =
        String.format(Locale.ROOT, "%s-%010d", kind.name().toLowerCase(Locale.ROOT), version);
    return kind == Kind.COMMIT ? numbered : numbered + "-" + HexFormat.of().toHexDigits(nonce);
  }
}
