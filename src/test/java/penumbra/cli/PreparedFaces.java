package penumbra.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import penumbra.face.CropFrame;
import penumbra.face.FaceFinder;
import penumbra.face.FoundFace;
import penumbra.face.network.Embedder;
import penumbra.face.network.OnnxNetwork;
import penumbra.image.Photo;
import penumbra.image.UnreadableImageException;
import penumbra.image.codec.ImageDecoder;
import penumbra.image.codec.ImageEncoder;

/**
 * The largest face of each photo of a set under PENUMBRA_DATA, cut out or embedded once, so that
 * many runs can label it anew. A photo without a face is left out.
 *
 * @param people each one's file names, in order
 * @param embeddings by file name; empty for crops
 */
record PreparedFaces(List<List<String>> people, Map<String, float[]> embeddings) {
  private static final MessageType TABLE =
      MessageTypeParser.parseMessageType(
          "message m { required binary path (UTF8); required binary subject_id (UTF8); repeated float embedding; }");

  /** In the default method's frame. Their sources must be written into the same folder. */
  static PreparedFaces cut(String set, Path folder) throws IOException {
    Map<Path, byte[]> crops =
        described(set, (photo, face) -> ImageEncoder.pgm(CropFrame.UPPER.crop(face.eyes(), photo)));
    for (Map.Entry<Path, byte[]> crop : crops.entrySet()) {
      Files.write(folder.resolve(name(crop.getKey())), crop.getValue());
    }
    return new PreparedFaces(byPerson(crops.keySet()), Map.of());
  }

  static PreparedFaces embedded(String set) throws IOException {
    Path network = RealFaces.data().resolve("networks/embedding.onnx");
    Embedder embedder = Embedder.of(new OnnxNetwork(Files.readAllBytes(network), name(network)));
    Map<Path, float[]> vectors =
        described(set, (photo, face) -> embedder.embed(photo, face.landmarks(), null));
    return new PreparedFaces(
        byPerson(vectors.keySet()),
        vectors.keySet().stream().collect(toMap(PreparedFaces::name, vectors::get)));
  }

  List<List<String>> shuffled(Random random) {
    List<List<String>> drawn = new ArrayList<>(people);
    Collections.shuffle(drawn, random);
    return drawn;
  }

  /** Writes a source that gives each of these file names its id. */
  Path source(Map<String, String> ids, Path file) throws IOException {
    if (embeddings.isEmpty()) {
      List<String> rows = new ArrayList<>(List.of("path,subject_id"));
      ids.forEach((name, id) -> rows.add(name + "," + id));
      return Files.write(file, rows);
    }
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(new org.apache.hadoop.fs.Path(file.toUri()))
            .withType(TABLE)
            .build()) {
      for (Map.Entry<String, String> face : ids.entrySet()) {
        Group row =
            new SimpleGroup(TABLE)
                .append("path", face.getKey())
                .append("subject_id", face.getValue());
        for (float value : embeddings.get(face.getKey())) {
          row.add("embedding", value);
        }
        writer.write(row);
      }
    }
    return file;
  }

  private static <T> Map<Path, T> described(String set, BiFunction<Photo, FoundFace, T> describe)
      throws IOException {
    try (Stream<Path> files = Files.walk(RealFaces.data().resolve(set).toRealPath())) {
      return files.filter(file -> name(file).endsWith(".jpg")).toList().parallelStream()
          .flatMap(file -> largest(file, describe).map(face -> Map.entry(file, face)).stream())
          .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
  }

  private static <T> Optional<T> largest(Path file, BiFunction<Photo, FoundFace, T> describe) {
    try {
      return ImageDecoder.decode(
          name(file),
          Files.readAllBytes(file),
          photo ->
              FaceFinder.builtIn().findLargest(photo).stream()
                  .findFirst()
                  .map(face -> describe.apply(photo, face)));
    } catch (IOException | UnreadableImageException e) {
      throw new AssertionError(file.toString(), e);
    }
  }

  private static List<List<String>> byPerson(Set<Path> files) {
    return List.copyOf(
        files.stream()
            .sorted()
            .collect(
                groupingBy(Path::getParent, TreeMap::new, mapping(PreparedFaces::name, toList())))
            .values());
  }

  private static String name(Path file) {
    return file.getFileName().toString();
  }
}
