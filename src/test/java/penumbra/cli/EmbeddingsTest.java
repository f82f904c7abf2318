package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;

class EmbeddingsTest extends ModelFixture {
  /** Each row is a path, an id and the values. */
  private Path table(boolean withPhotos, String... rows) throws IOException {
    MessageType schema =
        MessageTypeParser.parseMessageType(
            "message m { required binary path (UTF8); required binary subject_id (UTF8); repeated double embedding;"
                + (withPhotos ? " required binary content; }" : "}"));
    Path file = fresh();
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(new org.apache.hadoop.fs.Path(file.toUri()))
            .withType(schema)
            .build()) {
      for (String row : rows) {
        List<String> cells = List.of(row.split(" ", -1));
        Group group =
            new SimpleGroup(schema).append("path", cells.get(0)).append("subject_id", cells.get(1));
        cells.stream().skip(2).forEach(value -> group.add("embedding", Double.parseDouble(value)));
        writer.write(
            withPhotos
                ? group.append("content", Binary.fromConstantByteArray(pixels(0, 0)))
                : group);
      }
    }
    return file;
  }

  private Path gallery() throws IOException {
    return table(false, "a ann 2 0 0", "b bob 0 1e300 0", "c bob 0 0 1e-300", "d dan 1 1");
  }

  private static void assertCandidate(List<String> row, String subject, double score) {
    assertThat(row.get(4)).isEqualTo(subject);
    assertThat(Double.parseDouble(row.get(5))).isCloseTo(score, within(1e-5));
  }

  @Test
  void scoresAreCosinesAndABadVectorFailsOnlyItsRow() throws IOException {
    assertThat(enrolled(gallery()).err()).contains("d: its embedding has 2 values", "have 3");
    Path probes =
        table(
            false, "p bob 2 3 6", "q ann 4 -3 0", "nan ann 1 NaN 0", "zero ann 0 -0 0", "none ann");
    List<List<String>> found = candidates(probes, "--model", model);
    assertCandidate(found.get(0), "bob", 6.0 / 7);
    assertCandidate(found.get(1), "ann", 2.0 / 7);
    assertCandidate(found.get(2), "ann", 0.8);
    assertCandidate(found.get(3), "bob", 0);
    assertThat(found.subList(4, found.size())).hasSize(3).allMatch(row -> row.contains("failed"));

    Path out = fresh();
    Run.done("verify", "--model", model, "--pairs", probes, "--out", out, "--threshold", 0.83);
    assertThat(rows(out.resolve("verdicts.csv")).get(0)).contains("match");
    assertThat(rows(out.resolve("verdicts.csv")).get(1)).contains("unknown");
    assertThat(Files.readString(out.resolve("inputs.csv")))
        .contains("a NaN", "all zeros", "null or empty");

    enroll(list(0, 2, 0)).refusedEarly(3, "the gallery is of embeddings");
    enroll(table(false, "e eve 1 2 3 4")).refusedEarly(3, "4 values", "have 3");
  }

  @Test
  void anEvaluationNeedsNoMethod() throws IOException {
    Path out = fresh();
    Path probes = table(false, "p bob 2 3 6", "q bob 4 3 0");
    assertThat(Run.done("evaluate", "--gallery", gallery(), "--probes", probes, "--out", out).out())
        .contains("embed | cosine", "50.0");
  }

  @Test
  void whatNeedsPixelsIsRefused() throws IOException {
    Path vectors = gallery();
    enroll(vectors, "--method", "local-dfr").refusedEarly(2, "needs images", "Leave out --method");
    Run.of("pack", vectors, "--out", fresh()).refusedEarly(2, "embeddings");
    Run.of("identify", "--gallery", list(0, 2, 0), "--probes", vectors, "--out", fresh())
        .refusedEarly(3, "the gallery is of images");
    for (String option : List.of("--thumbnails", "--occlusion=0.1", "--faces=crops")) {
      Run.of("evaluate", "--gallery", vectors, "--probes", vectors, "--out", fresh(), option)
          .refusedEarly(2, "embeddings", option.replaceFirst("=.*", ""));
    }
  }

  @Test
  void aTableWithBothIsReadByItsImagesUnlessTold() throws IOException {
    Path both = table(true, "a ann 1 2 3");
    assertThat(Run.done("inspect", both).out()).contains("24x21");
    assertThat(Run.done("inspect", both, "--columns", "embedding=embedding").out())
        .contains("3 values");
  }
}
