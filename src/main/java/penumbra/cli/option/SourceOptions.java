package penumbra.cli.option;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.cli.terminal.Terminal;
import penumbra.error.UsageException;
import penumbra.image.Eyes;
import penumbra.source.Listing;
import penumbra.source.ReadOptions;
import penumbra.source.Sources;
import penumbra.source.folder.NamePattern;
import penumbra.source.table.ColumnMapping;
import penumbra.storage.Storage;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that reads a source. They hold for all its sources. */
public final class SourceOptions {
  @Option(
      names = "--name-pattern",
      paramLabel = "REGEX",
      description =
          "Takes each person's id from the first group of this pattern in a file's name, as in '(.+)-\\d+'.")
  private @Nullable String pattern;

  @Option(
      names = "--eyes",
      paramLabel = "X,Y,X,Y",
      description =
          "Aligns uniformly cropped images: where the two eyes are in all of them, in pixels from the top left.")
  private @Nullable String eyes;

  @Option(
      names = "--image-root",
      paramLabel = "DIR",
      converter = PathText.class,
      description = "Where the paths of a list start (default: the list's folder).")
  private @Nullable String root;

  @Option(
      names = "--columns",
      paramLabel = "OURS=YOURS,...",
      description = "Names the columns of a list or Parquet, as in path=photo,subject_id=who.")
  private @Nullable String columns;

  @Mixin private IdsOption ids;

  @Mixin private EncodingOption encoding;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  public Sources sources(Storage storage) {
    return new Sources(
        storage,
        new ReadOptions(
            pattern == null ? null : new NamePattern(pattern),
            eyes == null ? null : parse(eyes),
            root,
            columns == null ? ColumnMapping.NONE : ColumnMapping.parse(columns),
            ids.matching(),
            encoding.charset()),
        this::tellLabels);
  }

  private void tellLabels(String source, Listing listing) {
    if (!listing.samples().isEmpty()) {
      CommandLine line = command.commandLine();
      new Terminal(line.getOut(), line.getErr())
          .note("Labels of '%s': %s.", source, listing.labelling());
    }
  }

  /** The images are upright, so the eyes may come in either order. */
  private static Eyes parse(String text) {
    try {
      double[] at = Stream.of(text.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
      if (at.length == 4) {
        return at[0] < at[2]
            ? new Eyes(at[0], at[1], at[2], at[3])
            : new Eyes(at[2], at[3], at[0], at[1]);
      }
    } catch (IllegalArgumentException e) {
      // The message below covers a word and eyes that coincide.
    }
    throw new UsageException(
        "--eyes is '"
            + text
            + "'. Give two points in pixels, at least 2 apart, such as 27,52,63,52.");
  }
}
