package penumbra.job;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.error.UsageException;
import penumbra.recipe.Preset;

/**
 * Whether faces must be found, and with what. A stored model has its own answer, which this may
 * only repeat.
 *
 * @param detector the file of a YuNet, in place of the built-in finder
 * @param network the file of an embedding network
 */
public record FaceChoice(Mode mode, @Nullable String detector, @Nullable String network) {
  public static final FaceChoice AUTO = new FaceChoice(Mode.AUTO, null, null);

  /** The preset for a job that names no method. */
  public String usualMethod() {
    return network == null ? Preset.DEFAULT : Preset.WITH_NETWORK;
  }

  public enum Mode {
    AUTO,
    PHOTOS,
    CROPS;

    public static Mode parse(String word) {
      return Stream.of(values())
          .filter(mode -> mode.name().equalsIgnoreCase(word))
          .findFirst()
          .orElseThrow(
              () -> new UsageException("--faces is '" + word + "'. Give auto, photos or crops."));
    }
  }
}
