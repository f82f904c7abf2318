package penumbra.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import penumbra.image.GreyImage;
import penumbra.image.ImageDecoder;
import penumbra.match.Probe;
import penumbra.match.Scorer;

@EnabledIfEnvironmentVariable(named = "PENUMBRA_DATA", matches = ".+")
class SlrbOnYaleTest {
  @Test
  void oneFrontallyLitImageAPersonRecognisesAtLeast97Percent() throws Exception {
    Pipeline pipeline = new Pipeline(Recipe.parse("slrb"), null, 0);
    List<byte[]> templates = new ArrayList<>();
    List<List<Probe>> probes = new ArrayList<>();
    for (Path person : list(Path.of(System.getenv("PENUMBRA_DATA"), "CroppedYale"), "yaleB\\d+")) {
      List<Probe> own = new ArrayList<>();
      for (Path file : list(person, ".*A[+-]\\d+E[+-]\\d+\\.pgm")) {
        GreyImage image = ImageDecoder.decode(Files.readAllBytes(file));
        if (file.toString().endsWith("A+000E+00.pgm")) {
          templates.add(pipeline.enroll("id", List.of(image).iterator()).data());
        } else {
          own.add(pipeline.probe(image));
        }
      }
      probes.add(own);
    }
    Scorer scorer = pipeline.matcher().scorer(templates);
    float[] scores = new float[templates.size()];
    int correct = 0;
    for (int person = 0; person < probes.size(); person++) {
      for (Probe probe : probes.get(person)) {
        scorer.scoreAll(List.of(probe), scores);
        float own = scores[person];
        correct +=
            IntStream.range(0, scores.length).filter(i -> scores[i] >= own).count() == 1 ? 1 : 0;
      }
    }
    assertThat(probes.stream().mapToInt(List::size).sum()).isEqualTo(2376);
    assertThat(correct / 2376.0).isGreaterThanOrEqualTo(0.97);
  }

  private static List<Path> list(Path folder, String pattern) throws Exception {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> entry.getFileName().toString().matches(pattern)).toList();
    }
  }
}
