package penumbra.cli.option;

import org.jspecify.annotations.Nullable;
import penumbra.job.FaceChoice;
import penumbra.recipe.Preset;
import picocli.CommandLine.Option;

/** The options of every command that looks for faces in the images that it reads. */
public final class PhotoOptions extends ReadingOptions {
  @Option(
      names = "--faces",
      paramLabel = "auto|photos|crops",
      description =
          "Whether faces must be found (default: as the model has it, or as the gallery looks).")
  private String mode = "auto";

  @Option(
      names = "--detector",
      paramLabel = "FILE.onnx",
      converter = PathText.class,
      description =
          "Finds faces with this YuNet instead of the built-in finder. A model keeps a copy.")
  private @Nullable String detector;

  @Option(
      names = "--network",
      paramLabel = "FILE.onnx",
      converter = PathText.class,
      description =
          "A face embedding network, which makes "
              + Preset.WITH_NETWORK
              + " the default method. A model keeps a copy.")
  private @Nullable String network;

  @Override
  public FaceChoice faces() {
    return new FaceChoice(FaceChoice.Mode.parse(mode), detector, network);
  }
}
