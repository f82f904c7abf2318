package penumbra.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.jspecify.annotations.Nullable;
import penumbra.data.Person;
import penumbra.data.Sample;
import penumbra.data.Storage;
import penumbra.error.InputException;
import penumbra.error.UsageException;
import penumbra.eval.Outcome;
import penumbra.eval.Thresholds;
import penumbra.model.Calibration;
import penumbra.model.Change;
import penumbra.model.Model;
import penumbra.model.ModelFolder;
import penumbra.recipe.Preset;
import penumbra.recipe.Recipe;
import penumbra.report.CandidateTable;
import penumbra.spark.ClusterCrew;
import penumbra.spark.Engine;
import penumbra.spark.Fitting;
import penumbra.spark.HeldPhotos;
import penumbra.spark.Intake;
import penumbra.spark.Parcel;
import penumbra.spark.Query;
import penumbra.spark.Search;
import penumbra.spark.StoredGallery;

/**
 * A stored model, as the command line makes and reads it, for use within another Spark job. Inputs
 * are read more than once, so cache any that are costly. A fault that the caller can fix is a
 * {@link UsageException} or an {@link InputException}.
 */
public final class FaceGallery {
  private final JavaSparkContext context;
  private final Storage storage;
  private final ModelFolder folder;
  private final @Nullable Recipe recipe;
  private final boolean replace;

  private FaceGallery(
      JavaSparkContext context,
      Storage storage,
      ModelFolder folder,
      @Nullable Recipe recipe,
      boolean replace) {
    this.context = context;
    this.storage = storage;
    this.folder = folder;
    this.recipe = recipe;
    this.replace = replace;
  }

  /** The model in a folder on any Hadoop file system. The first enrolment creates it. */
  public static FaceGallery at(JavaSparkContext context, String folder) {
    Storage storage = new Storage(context.hadoopConfiguration());
    return new FaceGallery(context, storage, ModelFolder.at(storage, folder), null, false);
  }

  /** The same gallery, enrolling with this preset or recipe instead of its own or the default. */
  public FaceGallery withMethod(String method) {
    return new FaceGallery(context, storage, folder, Recipe.parse(method), replace);
  }

  /**
   * The same gallery, in which the photos given may replace those that a person was enrolled from.
   */
  public FaceGallery replacing() {
    return new FaceGallery(context, storage, folder, recipe, true);
  }

  /** Adds people, training only those who are new or have more photos. */
  public Enrolled enroll(JavaRDD<Face> faces) {
    Optional<Model> existing = folder.openOrPrepare();
    if (recipe != null
        && existing.isPresent()
        && !recipe.equals(existing.get().pipeline().recipe())) {
      throw new UsageException(
          "The model in '"
              + folder.directory().show()
              + "' has the method '"
              + existing.get().pipeline().recipe()
              + "'. Leave out withMethod, or enrol into a new folder.");
    }
    Engine engine = engine();
    HeldPhotos held = new HeldPhotos(samples(faces));
    engine.takeGalleryFrom(held);
    List<Person> people = held.people(engine);
    if (people.isEmpty()) {
      throw new InputException("There are no faces to enrol. Give at least one.");
    }
    Recipe chosen = recipe == null ? Recipe.parse(Preset.DEFAULT) : recipe;
    Model base =
        existing.orElseGet(() -> Model.blank(folder, Fitting.fit(engine, chosen, people, 0)));
    return Change.apply(base, change -> enroll(engine, change, people));
  }

  /** As above, from the columns {@code path}, {@code subject_id} and {@code content}. */
  public Enrolled enroll(Dataset<Row> faces) {
    return enroll(Tables.faces(faces));
  }

  /** Each probe's {@code top} most alike people, decided by the model's threshold if it has one. */
  public JavaRDD<Identity> identify(JavaRDD<Face> probes, int top) {
    Model model = folder.open();
    Thresholds thresholds = thresholds(model);
    return search(model, probes, top).map(outcome -> new Identity(outcome.open(), thresholds));
  }

  /** As above, from the columns {@code path} and {@code content} to those of candidates.csv. */
  public Dataset<Row> identify(Dataset<Row> probes, int top) {
    Model model = folder.open();
    CandidateTable table = new CandidateTable(thresholds(model), top, List.of());
    JavaRDD<Row> rows =
        search(model, Tables.faces(probes), top)
            .flatMap(
                outcome -> table.rows(outcome.open()).stream().map(RowFactory::create).iterator());
    return probes.sparkSession().createDataFrame(rows, Tables.schema(table.columns()));
  }

  private Enrolled enroll(Engine engine, Change change, List<Person> people) {
    Intake intake = Intake.run(engine, change, people, replace);
    if (intake.added() + intake.updated() > 0) {
      change.commit(new ClusterCrew(engine));
    }
    Map<String, String> failures = new LinkedHashMap<>();
    intake.failures().forEach(file -> failures.put(file.path(), file.reason()));
    return new Enrolled(
        intake.added(), intake.updated(), intake.unchanged(), failures, intake.lost());
  }

  private JavaRDD<Parcel<Outcome>> search(Model model, JavaRDD<Face> probes, int top) {
    Query<Void> query = Query.candidates(top, false);
    Engine engine = engine();
    return new Search<>(engine, StoredGallery.of(engine, model), query).outcomes(samples(probes));
  }

  private Engine engine() {
    return new Engine(context, storage, OptionalInt.empty());
  }

  private static JavaRDD<Parcel<Sample>> samples(JavaRDD<Face> faces) {
    return faces.map(face -> new Parcel<>(face.sample()));
  }

  private static Thresholds thresholds(Model model) {
    Calibration stored = model.commit().identification();
    return stored == null || stored.isOutgrown()
        ? Thresholds.NONE
        : new Thresholds(stored.score(), null);
  }
}
