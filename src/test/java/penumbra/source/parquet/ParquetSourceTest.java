package penumbra.source.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import penumbra.error.InputException;
import penumbra.face.Framing;
import penumbra.image.Box;
import penumbra.source.FaceReader;
import penumbra.source.FaceReaderTest;
import penumbra.source.Label;
import penumbra.source.Listing;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.SourceFixture;
import penumbra.source.Sources;
import penumbra.source.Unused;
import penumbra.source.parquet.ParquetTable.Column;
import penumbra.source.parquet.ParquetTable.Kind;
import penumbra.storage.Storage;

class ParquetSourceTest extends SourceFixture {
  private static final Column PATH = new Column("path", Kind.TEXT);
  private static final Column CONTENT = new Column("content", Kind.BYTES);

  private String table(String name, List<Column> columns, Object[]... rows) throws IOException {
    String location = folder + "/" + name;
    try (ParquetTable table = new ParquetTable(STORAGE.create(STORAGE.locate(location)), columns)) {
      for (Object[] row : rows) {
        table.add(row);
      }
    }
    return location;
  }

  private static Object[] row(Object... cells) {
    return cells;
  }

  @Test
  void aTableIsAListWithItsImagesInside() throws Exception {
    String file =
        table(
            "a:b [1].parquet",
            List.of(
                PATH,
                new Column("subject_id", Kind.TEXT),
                CONTENT,
                new Column("Age", Kind.INTEGER)),
            row("a.pgm", "'=1+1", image(1), 30),
            row("b.pgm", null, image(2), null),
            row("c.pgm", "007", null, 9));
    Listing listing = sources.list(file);
    assertThat(read(listing))
        .containsExactly("a.pgm|'=1+1|1", "b.pgm|null|2", "c.pgm|007|no content");
    assertThat(listing.samples().get(0).label().metadata())
        .isEqualTo(Map.of("age", "30", "name", "a"));
  }

  @Test
  void whatWasPackedAsMetadataIsNoPosition() throws Exception {
    List<Column> columns = List.of(PATH, CONTENT, new Column("xywh", Kind.TEXT));
    String file = table("t.parquet", columns, row("a.pgm", image(1), "1 2 30 40"));
    assertThat(sources.list(file).samples().get(0).position()).isNull();
    assertThat(list(file, "xywh=xywh").samples().get(0).position())
        .isEqualTo(new Box(1, 2, 30, 40));
  }

  @Test
  void aMisspeltColumnOfIdsLeavesNothingToAGuess() throws Exception {
    List<Column> columns = List.of(PATH, CONTENT, new Column("who", Kind.TEXT));
    String file =
        table(
            "t.parquet", columns, row("a/1.pgm", image(1), "ann"), row("b/1.pgm", image(2), "ann"));
    assertThat(read(list(file, "subject_id=woh")))
        .containsExactly("a/1.pgm|null|1", "b/1.pgm|null|2");
  }

  @Test
  void binaryFileRowsAreReadAsTheirFolder() throws Exception {
    table(
        "part-0.parquet",
        List.of(PATH, new Column("length", Kind.INTEGER), CONTENT),
        row("file:/set/ann/1.pgm", 1, image(1)),
        row("file:/set/anna/1.pgm", 1, image(2)),
        row("file:/set/README", 1, new byte[1]));
    Listing listing = sources.list(folder.toString());
    assertThat(read(listing))
        .containsExactly("file:/set/ann/1.pgm|ann|1", "file:/set/anna/1.pgm|anna|2");
    assertThat(listing.skipped())
        .containsExactly(Unused.skipped("file:/set/README", "not an image"));
    assertThat(read(list(folder.toString(), "subject_id=")))
        .containsExactly("file:/set/ann/1.pgm|null|1", "file:/set/anna/1.pgm|null|2");
  }

  @Test
  void partitionFoldersAreColumnsAndUnfinishedPartsAreNotRead() throws Exception {
    table("subject_id=A%3Ab/part-0.parquet", List.of(PATH, CONTENT), row("1.pgm", image(1)));
    table("_temporary/0/part-1.parquet", List.of(PATH, CONTENT), row("2.pgm", image(2)));
    assertThat(read(sources.list(folder.toString()))).containsExactly("1.pgm|A:b|1");
  }

  @Test
  void aPartitionThatCannotBeListedIsAccountedFor() throws Exception {
    for (String partition : List.of("site=open", "site=private", "_private")) {
      table(partition + "/part-0.parquet", List.of(PATH, CONTENT), row("1.pgm", image(1)));
    }
    Listing listing = new Sources(FaceReaderTest.remote()).list("mock://" + folder);
    assertThat(listing.samples()).hasSize(1);
    assertThat(listing.skipped())
        .filteredOn(file -> file.status() == Unused.Status.FAILED)
        .containsExactly(Unused.failed("site=private/", "no permission to list this folder"));
  }

  @Test
  void imagesStayTheSourceBesideAPackOrATableOfSomethingElse() throws Exception {
    images("ann/1.pgm");
    Object[][] rows = {row("1", image(1)), row("2", image(2)), row("3", image(3))};
    table("copy/" + PackLayout.partName(0, 1), List.of(PATH, CONTENT), rows);
    table("notes.parquet", List.of(PATH), rows);
    assertThat(sources.list(folder.toString()).samples())
        .map(sample -> sample.label().path())
        .containsExactly("ann/1.pgm");
  }

  @Test
  void aLaterRunSeesAFileThatWasReplacedWithItsTimeKept() throws Exception {
    for (int level : new int[] {1, 200}) {
      String file = table("t.parquet", List.of(PATH, CONTENT), row("a.pgm", image(level)));
      Files.setLastModifiedTime(Path.of(file), FileTime.fromMillis(0));
      Sample sample = sources.list(file).samples().getFirst();
      Storage run = new Storage(STORAGE.configuration());
      // The last of these reads the copy of the page.
      for (int task = 0; task < 4; task++) {
        try (FaceReader reader = new FaceReader(run, Framing.AS_GIVEN)) {
          assertThat(reader.content(sample)).isEqualTo(image(level));
        }
      }
    }
  }

  @Test
  void aPackRefusesMetadataThatIsNamedAsItsPositionsAre() {
    Sample boxed =
        new Sample(new Label("a.pgm", "ann", Map.of("box_x", "B12")), new Origin.File("/a.pgm"))
            .at(new Box(1, 2, 30, 40));
    assertThatThrownBy(() -> PackLayout.of(List.of(boxed)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("'box_x'");
  }

  @Test
  void rowsOfSeveralGroupsAreFetchedInAnyOrder() throws Exception {
    Random random = new Random(1);
    Object[][] rows = new Object[200][];
    for (int i = 0; i < rows.length; i++) {
      byte[] content = new byte[100_000];
      random.nextBytes(content);
      rows[i] = row(String.valueOf(i), content);
    }
    List<Sample> samples =
        new ArrayList<>(sources.list(table("t.parquet", List.of(PATH, CONTENT), rows)).samples());
    assertThat(
            samples.stream()
                .map(sample -> ((Origin.ParquetRow) sample.origin()).group())
                .distinct())
        .hasSizeGreaterThan(1);
    Collections.shuffle(samples, random);
    try (FaceReader reader = new FaceReader(STORAGE, Framing.AS_GIVEN)) {
      for (Sample sample : samples) {
        assertThat(
                Arrays.equals(
                    reader.content(sample),
                    (byte[]) rows[Integer.parseInt(sample.label().path())][1]))
            .isTrue();
      }
    }
  }

  @Test
  void aWrongOrTruncatedTableIsAnInputError() throws Exception {
    String file = table("t.parquet", List.of(PATH), row("1.pgm"));
    assertThatThrownBy(() -> sources.list(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("'content'");
    write("t.parquet", Arrays.copyOf(Files.readAllBytes(Path.of(file)), 60));
    assertThatThrownBy(() -> sources.list(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("t.parquet", "damaged");
  }
}
