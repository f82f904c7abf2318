package penumbra.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.CollectionAccumulator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.example.DoorLog;
import penumbra.image.Size;
import penumbra.image.codec.ImageEncoder;
import penumbra.light.SyntheticFace;

/** Runs under Kryo, as many callers' jobs do. */
class FaceGalleryTest {
  private static final String POOL = "spark.scheduler.pool";

  private static SparkSession spark;
  private static JavaSparkContext context;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .getOrCreate();
    context = JavaSparkContext.fromSparkContext(spark.sparkContext());
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static byte[] photo(int person, int photo) {
    return ImageEncoder.png(new SyntheticFace(1, person, photo, new Size(48, 42)).render());
  }

  private static JavaRDD<Face> faces(int from, int to, int photo) {
    List<Face> faces = new ArrayList<>();
    for (int person = from; person < to; person++) {
      faces.add(new Face(person + "/" + photo, "p" + person, photo(person, photo)));
    }
    return context.parallelize(faces, 3);
  }

  private FaceGallery gallery() {
    return FaceGallery.at(context, folder.resolve("model").toString());
  }

  @Test
  void theDocumentedExampleNamesEachSnapshot() throws IOException {
    Path door = Files.createDirectory(folder.resolve("door"));
    for (int person = 0; person < 3; person++) {
      Files.write(
          Files.createDirectories(folder.resolve("staff/p" + person)).resolve("a.png"),
          photo(person, 0));
      Files.write(door.resolve(person + ".png"), photo(person, 0));
    }
    List<Row> rows =
        DoorLog.identify(spark, folder + "/staff", door.toString(), folder + "/model")
            .collectAsList();
    assertThat(rows)
        .hasSize(3)
        .allSatisfy(row -> {
          assertThat(row.getString(0)).endsWith(row.getString(1).substring(1) + ".png");
          assertThat(row.getString(3)).isEqualTo("ranked");
        });
  }

  @Test
  void embeddingsOfATableAreSearchedByThoseOfAnRdd() {
    Enrolled enrolled =
        gallery()
            .enroll(
                spark.sql(
                    "select * from values ('a', 'ann', array(2d, 0d)), ('b', 'bob', array(0d, 5d)),"
                        + " ('c', 'cat', array(1d, null)), ('d', 'dan', null) as t(path, subject_id, embedding)"));
    assertThat(enrolled.failures()).containsOnlyKeys("c", "d");
    Identity found =
        gallery()
            .identify(
                context.parallelize(List.of(Face.ofEmbedding("p", null, new float[] {3, 4}))), 2)
            .first();
    assertThat(found.subjects()).containsExactly("bob", "ann");
    assertThat(found.scores().get(0)).isCloseTo(0.8, within(1e-6));
    assertThatThrownBy(() -> gallery().identify(faces(0, 1, 0), 1).collect())
        .hasMessageContaining("the gallery is of embeddings");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dfr", "resize(24x21) | eigenfaces(4) | cosine"})
  void peopleAddedInStepsAreAllFound(String method) {
    assertThat(gallery().withMethod(method).enroll(faces(0, 6, 0)).added()).isEqualTo(6);
    Enrolled second = gallery().enroll(faces(4, 9, 0));
    assertThat(List.of(second.added(), second.unchanged())).containsExactly(3, 2);
    assertThat(gallery().identify(faces(0, 9, 0), 2).collect())
        .hasSize(9)
        .allSatisfy(found -> {
          assertThat(found.subjects()).hasSize(2).startsWith("p" + found.probe().charAt(0));
          assertThat(found.scores().get(0)).isGreaterThan(found.scores().get(1));
          assertThat(found.confidence().orElseThrow()).isGreaterThan(1);
        });
  }

  @Test
  void lazyCallsMatchIdsAsTheOthersDo() {
    float[] vector = {3, 4};
    gallery().enroll(context.parallelize(List.of(Face.ofEmbedding("a", "Ann", vector)), 1));
    JavaRDD<Face> claim = context.parallelize(List.of(Face.ofEmbedding("b", "ann", vector)), 1);
    Dataset<Row> probe = spark.sql("select 'b' path, 'ann' subject_id, array(3d, 4d) embedding");

    assertThat(gallery().withIds("loose").verify(claim).first().subjects()).containsExactly("Ann");
    assertThat(gallery().withIds("loose").identify(probe, 1).first().<String>getAs("truth"))
        .isEqualTo("Ann");
    assertThat(gallery().withIds("exact").verify(claim).first().decision()).isEqualTo("failed");
    JavaRDD<Identity> undecided = gallery().verify(claim);
    assertThatThrownBy(undecided::collect)
        .hasRootCauseInstanceOf(InputException.class)
        .hasMessageContaining("'ann' matches 'Ann'");
  }

  @Test
  void anUnreadableFaceFailsAlone() {
    JavaRDD<Face> broken = context.parallelize(List.of(new Face("empty", "nobody", new byte[0])));
    Enrolled enrolled = gallery().withMethod("dfr").enroll(faces(0, 2, 0).union(broken));
    assertThat(enrolled.failures()).containsOnlyKeys("empty");
    assertThat(enrolled.withoutUsableImage()).containsExactly("nobody");
    Identity failed = gallery().identify(broken, 1).first();
    assertThat(failed.decision()).isEqualTo("failed");
    assertThat(failed.failure()).isPresent();
    assertThat(gallery().identify(context.<Face>emptyRDD(), 1).collect()).isEmpty();
  }

  @Test
  void aBadBoxIsAnInputExceptionEvenWhereATaskFindsIt() {
    Dataset<Row> table =
        spark.sql(
            "select 'a.png' path, 'ann' subject_id, X'00' content, 0.1 x, 0.1 y, 0.5 width, 0.5 height");

    assertThatThrownBy(() -> gallery().enroll(table))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("a.png", "in pixels");
    assertThatThrownBy(() -> new Face("a.png", "ann", new byte[1]).withBox(0.1, 0.1, 0.5, 0.5))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("a.png", "in pixels");
  }

  @Test
  void everyJobOfAnEnrolmentHasTheCallersProperties() {
    CollectionAccumulator<String> pools = context.sc().collectionAccumulator();
    JavaRDD<Face> faces =
        faces(0, 2, 0)
            .map(face -> {
              pools.add(String.valueOf(TaskContext.get().getLocalProperty(POOL)));
              return face;
            });

    context.setLocalProperty(POOL, "door");
    try {
      gallery().withMethod("nn").enroll(faces);
    } finally {
      context.setLocalProperty(POOL, null);
    }

    assertThat(pools.value()).containsOnly("door");
  }

  @Test
  void nothingEnrolledIsDiscardedUnlessAsked() {
    gallery().withMethod("dfr").enroll(faces(0, 2, 0));
    assertThatThrownBy(() -> gallery().enroll(faces(0, 1, 1))).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> gallery().withMethod("nn").enroll(faces(2, 3, 0)))
        .isInstanceOf(UsageException.class);
    assertThat(gallery().replacing().enroll(faces(0, 1, 1)).updated()).isOne();
    assertThat(gallery().adding().enroll(faces(0, 1, 2)).updated()).isOne();
  }
}
