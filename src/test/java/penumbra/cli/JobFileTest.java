package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import penumbra.error.UsageException;
import penumbra.eval.protocol.NamedRecipe;
import penumbra.storage.Storage;

class JobFileTest extends ResultFixture {
  private static final Map<String, String> VARIABLES =
      Map.of("PENUMBRA_DATA", "data", "ODD", "a: [b $1 ${C}", "EMPTY", "");

  @Test
  void keysBecomeOptionsAndValuesStayText() throws IOException {
    assertThat(
            arguments(
                """
                # ${UNSET} in a comment
                title: ${ODD} ${EMPTY:-007}
                gallery: lists/../a.csv
                probes: ${PENUMBRA_DATA}/b.csv
                train: hdfs://host/c
                thumbnails: yes
                write-scores: false
                gallery-where: {light: [010, 1.50]}
                method:
                  - dfr
                  - mine: resize({size}) | ksvd
                sweep:
                  sizes: [{dims: 30, size: 6x5}, {size: 8x7, dims: 56}]
                """))
        .containsExactly(
            "evaluate",
            "--title=a: [b $1 ${C} 007",
            "--gallery=" + folder.resolve("a.csv"),
            "--probes=" + Path.of("data/b.csv").toAbsolutePath(),
            "--train=hdfs://host/c",
            "--thumbnails",
            "--gallery-where=light=010,1.50",
            "--method=dfr",
            "--method=mine: resize({size}) | ksvd",
            "--sweep=dims:size=30:6x5,56:8x7");
  }

  @Test
  void noBreakSpacesArePlainOnesExceptWithinAValue() throws IOException {
    assertThat(arguments("title:_a_b__#_c\nseed_:_1_\nmethod:\n__-_dfr\n".replace('_', '\u00a0')))
        .containsExactly("evaluate", "--title=a\u00a0b", "--seed=1", "--method=dfr");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          galery: a; no key 'galery'
          sizes: 10; no key 'sizes'
          data: ${EMPTY}/a; EMPTY is not set
          data: ${A; ${NAME}
          data:; a value is missing
          seed: 2; given twice
          data: [a, b]; takes one value
          thumbnails: maybe; true or false
          command: remove; 'remove'
          title: a: b; put quotes around
          """)
  void aMistakeIsNamedWithItsLine(String line, String words) {
    assertThatThrownBy(() -> arguments("seed: 1\n" + line + "\n"))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll("line 2", words);
  }

  @Test
  void everyShippedJobHasOnlyOptionsThatItsCommandTakes() throws IOException {
    try (Stream<Path> jobs = Files.list(Path.of("spark-job"))) {
      for (Path job : jobs.filter(file -> file.toString().endsWith(".yaml")).toList()) {
        List<String> words = arguments(Files.readString(job));
        String[] line = Stream.concat(words.stream(), Stream.of("--out=x")).toArray(String[]::new);
        assertThat(Main.commandLine(line[0]).parseArgs(line).hasSubcommand()).isTrue();
      }
    }
  }

  @Test
  void laterOptionsReplaceAJobsKeys() throws IOException {
    String data = list(0, 3, 0, 1, 2).getFileName().toString();
    Path job = Files.writeString(fresh(), "data: " + data + "\nprotocol: random(1)\nmethod: dfr\n");

    JsonNode result = measured("run", job, "--method", "quick: " + QUICK);

    assertThat(metrics().get("results")).hasSize(1);
    assertThat(result.get("method").asText()).isEqualTo("quick");
    assertThat(result.get("probes").asInt()).isEqualTo(6);
    Files.delete(job);
    attempt("run", job).refused(3, "no such file");
  }

  @Test
  void aMethodAfterTheFileAlsoReplacesItsSweeps() throws IOException {
    String data = list(0, 3, 0, 1, 2).getFileName().toString();
    Path job =
        Files.writeString(
            fresh(),
            "data: "
                + data
                + "\nprotocol: random(1)\nmethod: resize({size}) | cosine\nsweep: {size: [6x5, 8x7]}\n");

    assertThat(measured("run", job, "--method", "nn").get("method").asText()).isEqualTo("nn");
  }

  @ParameterizedTest
  @CsvSource({
    "yale-features, 93",
    "pie-cross-light, 8",
    "yale-parts, 21",
    "yale-rejection, 5",
    "yale-single-image, 23"
  })
  void thePapersJobsExpandToValidRecipes(String job, int methods) throws IOException {
    List<String> words = arguments(Files.readString(Path.of("spark-job", job + ".yaml")));
    assertThat(NamedRecipe.all(values(words, "--method="), values(words, "--sweep=")))
        .hasSize(methods);
  }

  private static List<String> values(List<String> words, String option) {
    return words.stream()
        .filter(word -> word.startsWith(option))
        .map(word -> word.substring(option.length()))
        .toList();
  }

  private List<String> arguments(String yaml) throws IOException {
    Path job = Files.writeString(fresh(), yaml);
    return new JobFile(new Storage(new Configuration()), job.toString(), VARIABLES).arguments();
  }
}
