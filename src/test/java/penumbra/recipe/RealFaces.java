package penumbra.recipe;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import penumbra.image.GreyImage;
import penumbra.image.ImageDecoder;
import penumbra.image.UnreadableImageException;
import penumbra.match.Probe;

/** Labelled photos from under PENUMBRA_DATA, scored without Spark. */
record RealFaces(List<Face> faces) {
  record Face(String subject, String file, GreyImage image) {}

  record Best(boolean right, float score) {}

  static Path data() {
    return Path.of(System.getenv("PENUMBRA_DATA"));
  }

  static RealFaces list(String name) throws IOException, UnreadableImageException {
    Path list = data().resolve("lists/" + name + ".csv");
    List<String> rows = Files.readAllLines(list);
    List<Face> faces = new ArrayList<>();
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split(",", -1);
      faces.add(read(cells[1], list.resolveSibling(cells[0])));
    }
    return new RealFaces(faces);
  }

  static Face read(String subject, Path file) throws IOException, UnreadableImageException {
    return new Face(subject, file.toString(), ImageDecoder.decode(Files.readAllBytes(file)));
  }

  RealFaces where(Predicate<Face> test) {
    return new RealFaces(faces.stream().filter(test).toList());
  }

  RealFaces plus(RealFaces others) {
    List<Face> all = new ArrayList<>(faces);
    all.addAll(others.faces);
    return new RealFaces(all);
  }

  RealFaces edited(UnaryOperator<GreyImage> edit) {
    return new RealFaces(
        faces.stream().map(f -> new Face(f.subject, f.file, edit.apply(f.image))).toList());
  }

  /** With these as the gallery, in percent. */
  double rank1(String method, RealFaces probes) {
    return 100.0
        * search(method, probes).stream().filter(Best::right).count()
        / probes.faces.size();
  }

  /** With these as the gallery, each probe's highest score, in rising order. */
  double[] bestScores(String method, RealFaces probes) {
    return search(method, probes).stream().mapToDouble(Best::score).sorted().toArray();
  }

  private List<Best> search(String method, RealFaces probes) {
    Pipeline pipeline = new Pipeline(Recipe.parse(method), null, 0);
    Map<String, List<GreyImage>> people =
        faces.stream()
            .collect(groupingBy(Face::subject, TreeMap::new, mapping(Face::image, toList())));
    List<String> subjects = List.copyOf(people.keySet());
    List<byte[]> templates = new ArrayList<>();
    people.forEach((id, photos) -> templates.add(pipeline.enroll(id, photos.iterator()).data()));
    List<Probe> vectors = probes.faces.stream().map(f -> pipeline.probe(f.image)).toList();
    float[] scores = new float[vectors.size() * subjects.size()];
    pipeline.matcher().scorer(templates).scoreAll(vectors, scores);
    List<Best> found = new ArrayList<>();
    for (int probe = 0; probe < vectors.size(); probe++) {
      float[] row =
          Arrays.copyOfRange(scores, probe * subjects.size(), (probe + 1) * subjects.size());
      int best = 0;
      for (int person = 1; person < row.length; person++) {
        best = row[person] > row[best] ? person : best;
      }
      found.add(new Best(subjects.get(best).equals(probes.faces.get(probe).subject), row[best]));
    }
    return found;
  }
}
