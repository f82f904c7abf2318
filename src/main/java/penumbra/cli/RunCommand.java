package penumbra.cli;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import penumbra.error.Secrets;
import penumbra.error.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

@CommandLine.Command(
    name = "run",
    description = {
      "Runs an evaluation or a scaling run from a job file.",
      "Its keys are the options of evaluate, or of scale under 'command: scale'. Any such option after the file replaces its key."
    },
    footer = "  PENUMBRA_DATA=/data/faces submit.sh run spark-job/nightly.yaml --out out/tonight")
final class RunCommand extends Command {
  private static final String INLINE = "inline:";

  /** Starts a word of an expanded job that is no option, but a value to hide. */
  private static final String SECRET = "secret:";

  @Parameters(paramLabel = "JOB.yaml", description = "The job file.")
  private String job;

  @Option(names = "--out", paramLabel = "DIR", description = "The output folder.")
  private @Nullable String out;

  @Option(names = "--overwrite", description = "Replaces a finished run in the output folder.")
  private boolean overwrite;

  /** Prints the expanded job as one word, which stands for the file where the driver runs. */
  @Option(names = "--print-inline", hidden = true)
  private boolean printInline;

  @Unmatched private final List<String> others = new ArrayList<>();

  @Override
  public Integer call() {
    // An option that only the job's command knows has left its value where the file should be.
    if (!job.startsWith(INLINE)
        && others.stream().anyMatch(word -> word.matches("[^-].*\\.ya?ml"))
        && !job.matches(".*\\.ya?ml")) {
      throw new UsageException("Give the job file first, and its options after it.");
    }
    List<String> words = new ArrayList<>(job.startsWith(INLINE) ? inlined() : expanded());
    if (printInline) {
      byte[] bytes = String.join("\0", words).getBytes(StandardCharsets.UTF_8);
      terminal()
          .result("%s%s", INLINE, Base64.getUrlEncoder().withoutPadding().encodeToString(bytes));
      return Exit.DONE;
    }
    words.stream()
        .filter(word -> word.startsWith(SECRET))
        .forEach(word -> Secrets.remember(word.substring(SECRET.length())));
    words.removeIf(word -> word.startsWith(SECRET));
    List<String> given = new ArrayList<>(others);
    given.addAll(out == null ? List.of() : List.of("--out=" + out));
    given.addAll(overwrite ? List.of("--overwrite") : List.of());
    Set<String> replaced =
        given.stream().map(RunCommand::option).collect(Collectors.toCollection(HashSet::new));
    if (replaced.contains("--method") && given.stream().noneMatch(word -> word.contains("{"))) {
      // The file's sweeps belonged to the methods that are replaced.
      replaced.add("--sweep");
    }
    List<String> arguments = new ArrayList<>(words);
    arguments.removeIf(word -> word.startsWith("--") && replaced.contains(option(word)));
    arguments.addAll(given);
    return Main.run(arguments.toArray(String[]::new), terminal().out(), terminal().err());
  }

  private List<String> expanded() {
    JobFile file = new JobFile(storage(), job, System.getenv());
    List<String> words = new ArrayList<>(file.arguments());
    file.secrets().forEach(secret -> words.add(SECRET + secret));
    return words;
  }

  private List<String> inlined() {
    try {
      byte[] bytes = Base64.getUrlDecoder().decode(job.substring(INLINE.length()));
      List<String> words = List.of(new String(bytes, StandardCharsets.UTF_8).split("\0", -1));
      if (JobFile.COMMANDS.contains(words.get(0))) {
        return words;
      }
    } catch (IllegalArgumentException e) {
      // The message below covers it.
    }
    throw new UsageException("This is not a whole inline job. Give the job file.");
  }

  private static String option(String word) {
    return word.split("=", 2)[0];
  }
}
