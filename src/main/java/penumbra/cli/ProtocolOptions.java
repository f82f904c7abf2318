package penumbra.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import penumbra.data.Sample;
import penumbra.data.Sources;
import penumbra.data.Storage;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.eval.Breakdown;
import penumbra.eval.Condition;
import penumbra.eval.Ledger;
import penumbra.eval.NamedRecipe;
import penumbra.eval.Plan;
import penumbra.eval.Protocol;
import penumbra.eval.Selection;
import penumbra.eval.Split;
import picocli.CommandLine.Option;

/** Which photos an evaluation enrols and searches for. */
final class ProtocolOptions {
  @Option(names = "--gallery", paramLabel = "SRC", description = "The people to enrol.")
  private @Nullable String gallery;

  @Option(names = "--probes", paramLabel = "SRC", description = "Labelled images to search for.")
  private @Nullable String probes;

  @Option(names = "--data", paramLabel = "SRC", description = "One source for both, to be split.")
  private @Nullable String data;

  @Option(
      names = "--protocol",
      paramLabel = "P",
      description =
          "How: random(images=N, repeats=1), kfold(folds=5), metadata, cross(COLUMN) or bob.")
  private @Nullable String protocol;

  @Option(
      names = "--gallery-where",
      paramLabel = "COLUMN=V,V",
      description = "Enrols only images with such metadata; != leaves them out.")
  private List<String> galleryWhere = List.of();

  @Option(
      names = "--probes-where",
      paramLabel = "COLUMN=V,V",
      description = "Searches only for images with such metadata.")
  private List<String> probesWhere = List.of();

  @Option(
      names = "--strangers",
      paramLabel = "FRACTION",
      description = "Leaves this share of the people out of the gallery, for open-set measures.")
  private double strangers;

  @Option(
      names = "--occlusion",
      split = ",",
      paramLabel = "FRACTION",
      description = "Hides this share of each probe behind a block of noise; a result for each.")
  private List<Double> occlusions = List.of();

  @Option(
      names = "--noise",
      split = ",",
      paramLabel = "SIGMA",
      description = "Adds Gaussian noise to each probe, in grey levels; a result for each.")
  private List<Double> noises = List.of();

  @Option(
      names = "--train",
      paramLabel = "SRC",
      description = "Fits features such as eigenfaces on these images (default: the gallery).")
  private @Nullable String train;

  @Option(
      names = "--by",
      split = ",",
      paramLabel = "COLUMN",
      description = "Also measures each value of this metadata column, with intervals.")
  private List<String> by = List.of();

  /** Lists the sources and splits them. */
  Plan plan(List<NamedRecipe> methods, long seed, Storage storage, Sources sources, Ledger ledger) {
    List<Condition> conditions = Condition.all(occlusions, noises);
    Protocol parsed = protocol == null ? null : Protocol.parse(protocol);
    Choice choice =
        new Choice(Selection.parse(galleryWhere), Selection.parse(probesWhere), sources, ledger);
    Optional<String> training = Optional.ofNullable(train);
    List<Split> splits;
    if (gallery != null && probes != null && data == null && parsed == null) {
      splits = List.of(choice.given("", gallery, probes));
    } else if (gallery != null || probes != null || data == null || parsed == null) {
      throw new UsageException(
          "Give either --gallery and --probes, or --data and --protocol, as in"
              + " --data faces --protocol 'random(images=1)'.");
    } else if (parsed.kind() == Protocol.Kind.BOB) {
      splits = bob(storage, data, choice);
      training = train == null ? file(storage, data, "train/for_background_model.csv") : training;
    } else if (parsed.kind() == Protocol.Kind.METADATA && galleryWhere.isEmpty()) {
      throw new UsageException("The protocol 'metadata' needs --gallery-where, such as subset=1.");
    } else {
      splits = choice.cut(data, parsed, seed);
    }
    splits =
        splits.stream()
            .map(split -> split.matched(sources.options().ids()))
            .map(split -> split.withStrangers(strangers, seed).checked())
            .toList();
    String crossed = parsed == null ? "" : parsed.column();

    return new Plan(
        methods,
        splits,
        conditions,
        training.map(source -> ledger.labelled(sources, source)).orElse(List.of()),
        Breakdown.of(
                splits.stream()
                    .flatMap(split -> split.probes().stream())
                    .map(Sample::label)
                    .toList(),
                by)
            .including(crossed),
        crossed,
        seed);
  }

  private record Choice(Selection gallery, Selection probes, Sources sources, Ledger ledger) {
    Split given(String set, String gallerySource, String probeSource) {
      List<Sample> enrolled = ledger.labelled(sources, gallerySource);
      List<Sample> searched = ledger.labelled(sources, probeSource);
      return new Split(
          "1",
          set,
          gallery.checkedAgainst(enrolled).of(enrolled),
          probes.checkedAgainst(searched).of(searched));
    }

    List<Split> cut(String source, Protocol protocol, long seed) {
      List<Sample> all = ledger.labelled(sources, source);
      return protocol.splits(all, gallery.checkedAgainst(all), probes.checkedAgainst(all), seed);
    }
  }

  private static List<Split> bob(Storage storage, String folder, Choice choice) {
    List<Split> splits = new ArrayList<>();
    for (String set : List.of(Split.DEVELOPMENT, Split.EVALUATION)) {
      file(storage, folder, set)
          .map(in -> choice.given(set, in + "/for_enrolling.csv", in + "/for_probing.csv"))
          .ifPresent(splits::add);
    }
    if (splits.isEmpty()) {
      throw new InputException(
          "'"
              + folder
              + "' is not one of Bob's protocol folders. Give the folder that holds"
              + " dev/for_enrolling.csv and dev/for_probing.csv.");
    }
    return splits;
  }

  private static Optional<String> file(Storage storage, String folder, String name) {
    Path path = Storage.resolve(storage.locate(folder), name);
    try {
      return storage.fileSystem(path).exists(path)
          ? Optional.of(folder + "/" + name)
          : Optional.empty();
    } catch (IOException e) {
      throw Storage.unreadable(Storage.show(path), e);
    }
  }
}
