package penumbra.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import penumbra.face.Framing;
import penumbra.match.Template;
import penumbra.recipe.Pipeline;
import penumbra.recipe.Recipe;
import penumbra.storage.Storage;

/** Small models made without Spark, whose templates are text that names the person. */
public final class Models {
  static final Storage STORAGE = new Storage(new Configuration(false));
  static final Pipeline PIPELINE = new Pipeline(Recipe.parse("resize(8x8) | ksvd"), null, 7);

  private Models() {}

  static ModelFolder at(Path folder) {
    return ModelFolder.at(STORAGE, folder.toString());
  }

  static Template template(String subject) {
    byte[] data = ("face of " + subject).getBytes(StandardCharsets.UTF_8);
    return new Template(subject, new long[] {subject.hashCode()}, data);
  }

  static Model base(ModelFolder folder) {
    return folder.openOrPrepare().orElseGet(() -> Model.blank(folder, PIPELINE, Framing.AS_GIVEN));
  }

  /** Adds one segment of people, given in order of id. */
  public static Commit enroll(ModelFolder folder, String... subjects) {
    return enroll(base(folder), subjects);
  }

  static Commit enroll(Model base, String... subjects) {
    return Change.apply(
        base,
        change -> {
          change.add(List.of(write(change, subjects)));
          return change.commit(TaskRunner.LOCAL);
        });
  }

  static Segment write(Change change, String... subjects) {
    try (SegmentWriter writer = new SegmentWriter(change.base().directory(), change.stamp())) {
      Stream.of(subjects).forEach(subject -> writer.add(template(subject), false));
      return writer.finish().orElseThrow();
    }
  }

  static Commit remove(ModelFolder folder, String subject) {
    return Change.apply(
        folder.settle().open(),
        change -> {
          change.remove(change.base().find(subject).orElseThrow());
          return change.commit(TaskRunner.LOCAL);
        });
  }

  /** Everybody's id, once their template has been read and found to be theirs. */
  public static List<String> subjects(Model model) {
    List<Template> people =
        new Records(model.directory()).templates(Extent.covering(model.people()));
    people.forEach(
        person -> assertThat(person.data()).isEqualTo(template(person.subject()).data()));
    return people.stream().map(Template::subject).toList();
  }

  public static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  public static List<String> names(Path folder) throws IOException {
    return files(folder).stream().map(file -> file.getFileName().toString()).toList();
  }

  /** Every byte of every file, one character each. */
  public static String contents(Path folder) throws IOException {
    StringBuilder all = new StringBuilder();
    for (Path file : files(folder)) {
      all.append(Files.readString(file, StandardCharsets.ISO_8859_1));
    }
    return all.toString();
  }

  public static Path copy(Path folder, Path to) throws IOException {
    Files.createDirectories(to);
    for (Path file : files(folder)) {
      Files.copy(file, to.resolve(file.getFileName()));
    }
    return to;
  }
}
