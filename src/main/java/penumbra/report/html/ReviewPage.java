package penumbra.report.html;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import penumbra.match.Candidate;
import penumbra.report.output.OutputFolder;
import penumbra.report.output.RunRecord;
import penumbra.report.plot.Thumbnail;
import penumbra.search.Decisions;
import penumbra.search.Outcome;
import penumbra.search.Review;
import penumbra.search.Thresholds;

/** Each doubtful face beside its candidates, and the photos in which nobody was found. */
public record ReviewPage(
    String title, Decisions decisions, List<Portraits> probes, List<Portraits> gallery) {
  public void write(OutputFolder output, RunRecord record) throws IOException {
    Review review = decisions.review();
    Double least = review.thresholds().score();
    Page page =
        new Page(
            title,
            (review.thresholds().decides()
                    ? decisions.matched() + " matched · " + decisions.unknown() + " unknown · "
                    : "no threshold · ")
                + decisions.noFace()
                + " without a face"
                + (decisions.failed() > 0 ? " · " + decisions.failed() + " failed" : "")
                + (least == null ? "" : " · threshold " + number(least)));
    Map<String, Thumbnail> people = new HashMap<>();
    gallery.forEach(person ->
        person
            .faces()
            .forEach(face -> people.putIfAbsent(person.label().subject(), face.picture())));

    Markup rows = new Markup();
    review
        .doubtful()
        .forEach(outcome -> rows.add("<div class=\"faces\">?</div>\n", row(outcome, people)));
    if (!rows.isEmpty()) {
      page.section(
          "The " + review.doubtful().size() + " most doubtful, the most doubtful first",
          Markup.of(
              "?<div class=\"review\">?</div>",
              gallery.isEmpty()
                  ? Page.note(
                      "A model holds no pictures. Add --gallery, with its source, to see the candidates.")
                  : new Markup(),
              rows));
    }
    Markup faceless = new Markup();
    for (Outcome outcome : review.faceless()) {
      faceless.add(
          "?",
          Portraits.figure(
              "", picture(outcome), outcome.label().path(), String.valueOf(outcome.failure())));
    }
    page.section(
        "Without a face",
        faceless.isEmpty() ? faceless : Markup.of("<div class=\"faces\">?</div>", faceless));
    page.write(output, record);
  }

  private Markup row(Outcome outcome, Map<String, Thumbnail> people) {
    Thresholds thresholds = decisions.review().thresholds();
    Double confidence = outcome.confidence();
    Markup row =
        Portraits.figure(
            "probe",
            picture(outcome),
            thresholds.decide(outcome, 0).word(),
            outcome.label().path()
                + (photos(outcome).anyMatch(photo -> photo.faces().size() > 1)
                    ? ", face " + outcome.face().number()
                    : ""),
            confidence == null ? "" : "confidence " + number(confidence));
    for (int rank = 0; rank < outcome.ranked().size(); rank++) {
      Candidate candidate = outcome.ranked().get(rank);
      row.add(
          "?",
          Portraits.figure(
              thresholds.decide(outcome, rank).word(),
              people.get(candidate.subject()),
              candidate.subject(),
              number(candidate.score())));
    }
    return row;
  }

  /** Of its face, or else of its whole photo. */
  private @Nullable Thumbnail picture(Outcome outcome) {
    return photos(outcome)
        .flatMap(photo -> photo.faces().stream())
        .filter(head -> Objects.equals(head.box(), outcome.face().box()))
        .map(Portraits.Head::picture)
        .findFirst()
        .or(() -> photos(outcome).map(Portraits::whole).filter(Objects::nonNull).findFirst())
        .orElse(null);
  }

  private Stream<Portraits> photos(Outcome outcome) {
    return probes.stream().filter(photo -> photo.label().equals(outcome.label()));
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.4g", value);
  }
}
