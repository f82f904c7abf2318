package penumbra.error;

import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the passwords and tokens in addresses out of all that is written or printed. */
public final class Secrets {
  private static final String HIDDEN = "***";

  /**
   * A password may hold any sign, even a slash or an at. Digits before a slash are a port, except
   * on S3, whose addresses have none and whose keys may well start so.
   */
  private static final Pattern PASSWORD =
      Pattern.compile(
          "(s3[an]?://\\w{1,256}:|://[^/:\\[\\s\"'<>]{0,256}:(?![/\\s]|\\d+[/\\s\"'<]))"
              + "(.{1,1024}?(?:@[^/\\s\"'<>@]{0,256}){0,8})@");

  private static final Pattern ADDRESS = Pattern.compile("(?<=\\w:/)[^\\s\"<>]+");
  private static final Pattern PARAMETER = Pattern.compile("(?<=[?&;])([\\w-]{1,80})=[^&;'\\\\]+");

  /** Not {@code DESIGN}, {@code AUTHOR} or the shell's own {@code PWD}. */
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i)passw|passphrase|secret|token|credential|signature"
              + "|(pw|pass|key|(?<=.)(?<!old)pwd|(?<![a-z])(sig|sas|auth|creds?))(?![a-z])");

  /** A value this long is not part of another word by chance. */
  private static final int DISTINCTIVE = 8;

  /** Longest first, since one may hold another. */
  private static final Set<String> KNOWN =
      new ConcurrentSkipListSet<>(
          Comparator.comparingInt(String::length).reversed().thenComparing(String::compareTo));

  private Secrets() {}

  /** Whether a variable or parameter of this name is likely to hold one. */
  public static boolean isSecretName(String name) {
    return SECRET_NAME.matcher(name).find();
  }

  /** From now on hides this value, which its place in an address may not give away. */
  public static void remember(String value) {
    if (!value.isBlank()) {
      KNOWN.add(value);
    }
  }

  /** Remembers an address's password, which a library may quote without the rest. */
  public static void rememberPasswordOf(String address) {
    PASSWORD.matcher(address).results().forEach(found -> remember(found.group(2)));
  }

  /** Changes addresses only, so an id that happens to equal a password stays as it is. */
  public static String hide(String text) {
    if (!text.contains(":/")) {
      return text;
    }
    String rest = text;
    for (String value : KNOWN) {
      rest = rest.replace(":" + value + "@", ":" + HIDDEN + "@");
    }
    return ADDRESS
        .matcher(PASSWORD.matcher(rest).replaceAll("$1" + HIDDEN + "@"))
        .replaceAll(address -> Matcher.quoteReplacement(withoutTokens(address.group())));
  }

  /** As {@link #hide}, and also where a message quotes a known secret on its own. */
  public static String hideInMessage(String message) {
    return withoutKnown(hide(message));
  }

  private static String withoutTokens(String address) {
    return PARAMETER
        .matcher(withoutKnown(address))
        .replaceAll(found -> isSecretName(found.group(1)) ? "$1=" + HIDDEN : "$0");
  }

  private static String withoutKnown(String text) {
    String rest = text;
    for (String value : KNOWN) {
      if (rest.contains(value)) {
        rest =
            value.length() >= DISTINCTIVE
                ? rest.replace(value, HIDDEN)
                : rest.replaceAll("(?<!\\w)" + Pattern.quote(value) + "(?!\\w)", HIDDEN);
      }
    }
    return rest;
  }
}
