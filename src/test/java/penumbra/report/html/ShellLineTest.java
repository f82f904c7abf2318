package penumbra.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShellLineTest {
  @Test
  void aShellReadsEveryWordBackAsItWas() throws Exception {
    List<String> words =
        List.of(
            "--out=a/b",
            "",
            "a | b(c=1)",
            "it's",
            "$(echo x)`echo y`",
            "~",
            "*",
            "a\n'1\\",
            "\u202e1",
            "!x #");
    Process shell =
        new ProcessBuilder("bash", "-c", "printf '%s\\0' " + ShellLine.of(words)).start();
    String echoed = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(echoed).isEqualTo(String.join("\0", words) + "\0");
    assertThat(ShellLine.of(words)).startsWith("--out=a/b ").matches("\\p{Print}*");
  }
}
