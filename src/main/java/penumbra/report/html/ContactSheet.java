package penumbra.report.html;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.face.Face;
import penumbra.face.Framing;
import penumbra.image.Photo;
import penumbra.image.UnreadableImageException;
import penumbra.report.output.OutputFolder;
import penumbra.report.output.RunRecord;
import penumbra.report.plot.Thumbnail;
import penumbra.source.Accounting;
import penumbra.source.FaceReader;
import penumbra.source.Label;
import penumbra.source.Sample;
import penumbra.source.Unused;

/**
 * What was found in a source: each photo with its face marked, beside the face as it is cut out.
 */
public record ContactSheet(String source, Framing framing, Accounting files, List<Entry> entries) {
  private static final int MOST_FAILED = 60;
  private static final int MOST_USED = 240;

  /** One photo. If it failed it has no face, and if it is a crop no photo around that. */
  public record Entry(
      Label label, @Nullable Thumbnail photo, @Nullable Thumbnail face, @Nullable String failure)
      implements Serializable {}

  /** The first photos that failed, and an even spread of the others. */
  public static List<Sample> chosen(List<Sample> samples, Accounting files) {
    Set<String> unused = files.unused().stream().map(Unused::path).collect(Collectors.toSet());
    List<Sample> used =
        samples.stream().filter(sample -> !unused.contains(sample.label().path())).toList();
    int count = Math.min(MOST_USED, used.size());
    return Stream.concat(
            samples.stream()
                .filter(sample -> unused.contains(sample.label().path()))
                .limit(MOST_FAILED),
            IntStream.range(0, count)
                .mapToObj(i -> used.get((int) ((long) i * used.size() / count))))
        .toList();
  }

  public static Entry entry(Sample sample, FaceReader reader) {
    try {
      return reader
          .read(
              sample,
              Face.Wanted.ONLY,
              face ->
                  new Entry(
                      sample.label(),
                      face.box() == null ? null : Thumbnail.ofWhole(face.photo(), face.box()),
                      Thumbnail.ofWhole(Photo.of(face.grey()), null),
                      null))
          .get(0);
    } catch (UnreadableImageException e) {
      return new Entry(sample.label(), Portraits.whole(sample, reader), null, e.getMessage());
    }
  }

  public void write(OutputFolder output, RunRecord record) throws IOException {
    Page page = new Page("Faces of " + source, framing.toString());
    section(
        page,
        "Not used",
        files.failed(),
        entries.stream().filter(entry -> entry.failure != null).toList());
    section(
        page,
        "Used",
        files.used(),
        entries.stream().filter(entry -> entry.failure == null).toList());
    page.write(output, record);
  }

  private static void section(Page page, String heading, long count, List<Entry> shown) {
    Markup figures = new Markup();
    for (Entry entry : shown) {
      Markup pictures = new Markup();
      Stream.of(entry.photo, entry.face)
          .filter(Objects::nonNull)
          .forEach(picture -> pictures.add("?", Portraits.image(picture)));
      figures.add(
          "<figure>?<figcaption><b>?</b><small>?</small><small>?</small></figcaption></figure>\n",
          pictures,
          Objects.toString(entry.label.subject(), ""),
          entry.label.path(),
          Objects.toString(entry.failure, ""));
    }
    if (!shown.isEmpty()) {
      page.section(
          heading + ": " + (shown.size() < count ? shown.size() + " of " : "") + count,
          Markup.of("<div class=\"faces\">?</div>", figures));
    }
  }
}
