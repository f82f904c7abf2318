package penumbra.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import penumbra.face.Framing;
import penumbra.report.output.Json;
import penumbra.source.FaceReader;
import penumbra.source.Sample;
import penumbra.source.Sources;
import penumbra.storage.Storage;

class InspectAndPackTest {
  @TempDir Path folder;
  private Path faces;

  @BeforeEach
  void writeFaces() throws IOException {
    faces = folder.resolve("faces");
    write("ann/1.pgm", "P2 4 1 255 1 2 3 4");
    write("ann/2.pgm", "P2 2 2 255 1 2 3 4");
    write("bob/copy.ppm", "P5 4 1 255 \1\2\3\4");
    write("eve\033[2J/1.png", "");
    write("notes.txt", "Taken in May");
  }

  private void write(String name, String content) throws IOException {
    Files.createDirectories(faces.resolve(name).getParent());
    Files.writeString(faces.resolve(name), content);
  }

  @Test
  void inspectAccountsForEveryFileAndFlagsEqualPixels() throws Exception {
    Run run = Run.of("inspect", faces, "--json");
    assertThat(run.code()).as(run.err()).isZero();
    JsonNode json = Json.MAPPER.readTree(run.out());
    assertThat(json.get("people").asInt()).isEqualTo(2);
    assertThat(json.get("inputs"))
        .hasToString("{\"found\":5,\"used\":3,\"skipped\":1,\"failed\":1}");
    assertThat(json.get("duplicates")).hasToString("[[\"ann/1.pgm\",\"bob/copy.ppm\"]]");
    assertThat(json.get("sizes")).hasToString("{\"1x4\":2,\"2x2\":1}");
    assertThat(json.at("/withoutUsableImage/0").asText()).isEqualTo("eve\033[2J");
  }

  @Test
  void inspectPrintsItsFindingsAsInertTextBeforeFailingTheLimit() {
    Run run = Run.of("inspect", faces, "--max-failed", "0.2");
    assertThat(run.code()).isEqualTo(3);
    assertThat(run.out())
        .contains(
            "eve\\u001b[2J/1.png: the file is empty",
            "notes.txt: not an image",
            "ann/1.pgm = bob/copy.ppm (labelled as different people)")
        .doesNotContain("\033");
  }

  @Test
  void nothingUsableIsBadInputAndLeavesNoPack() throws Exception {
    assertThat(Run.of("inspect", Files.createDirectory(folder.resolve("empty"))).code())
        .isEqualTo(3);
    assertThat(Run.of("pack", faces.resolve("eve\033[2J"), "--out", folder.resolve("pack")).code())
        .isEqualTo(3);
    assertThat(folder.resolve("pack")).doesNotExist();
  }

  @Test
  void aCompressedTarIsPackedByOneTask() throws Exception {
    Path archive = folder.resolve("faces.tgz");
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(archive)))) {
      for (String name : List.of("bob/copy.ppm", "ann/1.pgm")) {
        tar.putArchiveEntry(new TarArchiveEntry(faces.resolve(name), "faces/" + name));
        Files.copy(faces.resolve(name), tar);
        tar.closeArchiveEntry();
      }
    }
    Path pack = folder.resolve("pack");
    Run run = Run.of("pack", archive, "--out", pack, "--partitions", 2);
    assertThat(run.code()).as(run.err()).isZero();
    assertThat(pack.resolve("part-000000-of-000001.parquet")).exists();
    assertThat(new Sources(new Storage(new Configuration())).list(pack.toString()).samples())
        .map(sample -> sample.label().subject())
        .containsExactly("bob", "ann");
  }

  @Test
  void aPackHasTheRowsBytesAndEyesOfItsSourceAndIsRefusedWithoutAPart() throws Exception {
    write(
        "list.csv",
        """
        path,subject_id,length,reye_x,reye_y,leye_x,leye_y
        bob/copy.ppm,=1+1,long,0.1,0,3,0.25
        ann/1.pgm,,,,,,
        gone.png,007,short,,,,
        """);
    Path pack = folder.resolve("a:b.parquet");
    Run run = Run.of("pack", faces.resolve("list.csv"), "--out", pack, "--partitions", 2);
    assertThat(run.code()).as(run.err()).isZero();
    assertThat(pack.resolve("_inputs.csv")).content().contains("gone.png,failed,missing");

    Storage storage = new Storage(new Configuration());
    List<Sample> listed = new Sources(storage).list(faces + "/list.csv").samples();
    List<Sample> packed = new Sources(storage).list(pack.toString()).samples();
    assertThat(packed).map(Sample::label).isEqualTo(listed.stream().map(Sample::label).toList());
    assertThat(packed).map(Sample::edits).isEqualTo(listed.stream().map(Sample::edits).toList());
    try (FaceReader reader = new FaceReader(storage, Framing.AS_GIVEN)) {
      assertThat(faces.resolve("bob/copy.ppm")).hasBinaryContent(reader.content(packed.get(0)));
    }

    Files.delete(pack.resolve("part-000001-of-000002.parquet"));
    Run partial = Run.of("inspect", pack);
    assertThat(partial.code()).isEqualTo(3);
    assertThat(partial.err()).contains("part-000001-of-000002.parquet");
  }
}
