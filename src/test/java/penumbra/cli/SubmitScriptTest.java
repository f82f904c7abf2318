package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The script as a package has it, with a java and a spark-submit that only say who they are. */
class SubmitScriptTest {
  @TempDir Path home;

  @BeforeEach
  void install() throws IOException {
    Files.copy(Path.of("submit.sh"), home.resolve("submit.sh"));
    Files.createFile(Files.createDirectory(home.resolve("conf")).resolve("spark-defaults.conf"));
    Files.writeString(home.resolve("release"), "JAVA_VERSION=\"17.0.1\"\n");
    Path bin = Files.createDirectory(home.resolve("bin"));
    for (String program : List.of("java", "spark-submit")) {
      Path mock = Files.writeString(bin.resolve(program), "#!/bin/sh\necho " + program + "\n");
      assertThat(mock.toFile().setExecutable(true)).isTrue();
    }
  }

  private String programFor(String... arguments) throws IOException {
    List<String> words = new ArrayList<>(List.of("bash", "submit.sh", "--master", "yarn", "--"));
    words.addAll(List.of(arguments));
    ProcessBuilder script = new ProcessBuilder(words).directory(home.toFile());
    script.environment().put("JAVA_HOME", home.toString());
    script.environment().put("SPARK_HOME", home.toString());
    return new String(script.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8)
        .strip();
  }

  @ParameterizedTest
  @ValueSource(strings = {"trial -h 5", "see --help", "-h 5", "help"})
  void aValueThatMentionsHelpStillGoesToTheCluster(String title) throws IOException {
    assertThat(programFor("evaluate", "--title", title)).isEqualTo("spark-submit");
  }

  @Test
  void aFileNamedLikeAnOptionGoesToTheCluster() throws IOException {
    assertThat(programFor("pack", "--out", "o", "--", "-h")).isEqualTo("spark-submit");
  }

  @Test
  void helpNeedsNoCluster() throws IOException {
    assertThat(programFor("evaluate", "-h")).isEqualTo("java");
    assertThat(programFor("methods")).isEqualTo("java");
  }
}
