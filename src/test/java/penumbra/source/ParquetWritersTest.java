package penumbra.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.error.InputException;
import penumbra.image.Box;
import penumbra.image.Eyes;
import penumbra.source.parquet.ParquetFile;

/** Other programs' Parquet, as {@code parquet/make.py} had Arrow write it. */
class ParquetWritersTest extends SourceFixture {
  private String copy(String fixture, String name) throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/parquet/" + fixture + ".parquet")) {
      return write(name, in.readAllBytes());
    }
  }

  private Listing list(String fixture) throws IOException {
    return sources.list(copy(fixture, "t.parquet"));
  }

  private Listing withSubject(String column) throws IOException {
    return list(copy("types", "t.parquet"), "subject_id=" + column);
  }

  @ParameterizedTest
  @CsvSource({"subject_id, 70", "real, 70", "unsigned, 18446744073709551615", "unmarked, ann"})
  void anIdOfAnyTypeIsWhatAListWouldSay(String column, String id) throws Exception {
    assertThat(read(withSubject(column))).containsExactly("1.pgm|" + id + "|1", "2.pgm|null|2");
  }

  @ParameterizedTest
  @CsvSource({"rounded, floating point", "tags, holds lists"})
  void aColumnThatCannotTellPeopleApartIsRefused(String column, String cause) {
    assertThatThrownBy(() -> withSubject(column))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("t.parquet", column, cause);
  }

  @Test
  void timesAndFieldsOfStructsAreMetadata() throws Exception {
    assertThat(list("types").samples().get(0).label().metadata())
        .containsAllEntriesOf(
            Map.of(
                "day", "2024-02-29",
                "local", "2024-02-29T13:05:09",
                "taken", "2024-02-29T13:05:09Z",
                "camera.gain", "0.5"));
    assertThat(list("int96").samples().get(0).label().metadata())
        .containsEntry("taken", "2024-02-29T13:05:09Z");
  }

  @Test
  void sixteenBitFloatsAreNumbersToo() throws Exception {
    String file = copy("float16", "t.parquet");
    Listing listing = sources.list(file);
    assertThat(read(listing)).containsExactly("t.parquet#0|70|1", "t.parquet#1|null|2");
    assertThat(listing.samples())
        .map(sample -> sample.label().metadata().get("gain"))
        .containsExactly("-0.375", "0");
    assertThatThrownBy(() -> list(file, "subject_id=rounded"))
        .hasMessageContainingAll("2048", "floating point");
  }

  @Test
  void huggingFacesClassesAreThePeople() throws Exception {
    assertThat(read(list("hugging-face")))
        .containsExactly("1.pgm|bob|1", "t.parquet#1|null|2", "t.parquet#2|ann|no content");
  }

  @Test
  void positionsMayBeArrays() throws Exception {
    assertThat(list(copy("arrays", "t.parquet"), "xyxy=bbox").samples())
        .map(Sample::position)
        .containsExactly(new Eyes(20, 50, 60, 52), null, new Box(10, 20, 100, 140));
  }

  @Test
  void hivesPartsNeedNoExtensionAndADamagedOneFails() throws Exception {
    copy("types", "day=x/000000_0");
    copy("types", "_common_metadata");
    copy("types", "_temporary/000003_0");
    write("day=x/000001_0", "");
    write("day=x/000002_0", new byte[100]);
    write("README", "Faces");
    write("manifest", "{}");
    Listing listing = sources.list(folder.toString());
    assertThat(read(listing)).containsExactly("1.pgm|70|1", "2.pgm|null|2");
    assertThat(listing.skipped())
        .map(file -> file.path() + " " + file.status().word())
        .containsExactlyInAnyOrder(
            "day=x/000001_0 skipped",
            "day=x/000002_0 failed",
            "_temporary/000003_0 skipped",
            "manifest skipped",
            "README skipped");
  }

  @Test
  void aBannerIsNotTakenForTheTableBesideIt() throws Exception {
    copy("hugging-face", "data/train.parquet");
    images("banner.pgm");
    assertThatThrownBy(() -> sources.list(folder.toString()))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("3 faces", "data/train.parquet");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pages-1", "pages-2"})
  void rowsAreFetchedInAnyOrderFromPagesWithAndWithoutADictionary(String fixture) throws Exception {
    Listing listing = list(fixture);
    List<Sample> samples = new ArrayList<>(listing.samples());
    Collections.shuffle(samples, new Random(1));
    assertThat(read(listing.with(samples)))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 60)
                .mapToObj(i -> "t.parquet#" + i + "|null|" + (i % 7 == 3 ? "no content" : i))
                .toList());
  }

  @Test
  void embeddingsAreWholeWherePagesEndWithinRows() throws Exception {
    List<Sample> samples = new ArrayList<>(list("embeddings").samples());
    Collections.shuffle(samples, new Random(1));
    assertThat(samples).hasSize(60);
    try (ContentReader reader = new ContentReader(STORAGE)) {
      for (Sample sample : samples) {
        int i = Integer.parseInt(sample.label().path().replace("t.parquet#", ""));
        double[] written =
            IntStream.range(0, i == 9 ? 0 : i % 12).mapToDouble(j -> i + j / 16.0).toArray();
        assertThat(reader.read(sample)).as("row %d", i).isEqualTo(Embedding.encode(written));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"unsigned-32", "unsigned-64"})
  void unsignedEmbeddingsStayPositive(String fixture) throws Exception {
    try (ContentReader reader = new ContentReader(STORAGE)) {
      assertThat(reader.read(list(fixture).samples().getFirst()))
          .isEqualTo(Embedding.encode(new double[] {3, 1}));
    }
  }

  @Test
  void aRowCostsItsPageAndNotItsGroup() throws Exception {
    try (ParquetFile file = new ParquetFile(STORAGE, copy("pages-1", "t.parquet"))) {
      // The dictionary is full after three batches of four rows.
      assertThat(file.pages(0, 0))
          .map(page -> (int) page.first())
          .containsExactly(0, 12, 16, 20, 24, 28, 32, 36);
    }
  }
}
