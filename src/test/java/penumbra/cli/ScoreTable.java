package penumbra.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import penumbra.face.Face;
import penumbra.match.Probe;
import penumbra.match.Template;
import penumbra.recipe.Pipeline;

/**
 * Every probe's score with every person, computed without Spark.
 *
 * @param owners each probe's own person
 */
record ScoreTable(int people, int[] owners, float[] scores) {
  static ScoreTable of(Pipeline pipeline, List<Template> gallery, RealFaces probes) {
    List<String> subjects = gallery.stream().map(Template::subject).toList();
    List<Probe> described =
        probes.faces().stream().map(face -> pipeline.probe(Face.of(face.image()))).toList();
    float[] scores = new float[gallery.size() * described.size()];
    pipeline
        .matcher()
        .scorer(gallery.stream().map(Template::data).toList())
        .scoreAll(described, scores);
    int[] owners = probes.faces().stream().mapToInt(f -> subjects.indexOf(f.subject())).toArray();
    return new ScoreTable(gallery.size(), owners, scores);
  }

  double own(int probe) {
    return scores[probe * people + owners[probe]];
  }

  /** In percent. */
  double rank1() {
    return 100.0
        * IntStream.range(0, owners.length)
            .filter(i -> own(i) == rising(i, 0, 1)[people - 1])
            .count()
        / owners.length;
  }

  /**
   * The percentage of enrolled people's probes that are turned away or misnamed where 1% of
   * strangers' pass, when the best score is divided by the mean of the next nine. Each half of the
   * people is enrolled in turn.
   */
  double turnedAway() {
    List<Double> enrolled = new ArrayList<>();
    List<Double> strangers = new ArrayList<>();
    for (int half = 0; half < 2; half++) {
      for (int probe = 0; probe < owners.length; probe++) {
        double[] row = rising(probe, half, 2);
        int best = row.length - 1;
        double ratio = row[best] / Arrays.stream(row, best - 9, best).average().orElseThrow();
        if (owners[probe] % 2 == half) {
          enrolled.add(own(probe) == row[best] ? ratio : 0);
        } else {
          strangers.add(ratio);
        }
      }
    }
    double threshold = strangers.stream().sorted().toList().get(strangers.size() * 99 / 100);
    return 100.0 * enrolled.stream().filter(ratio -> ratio <= threshold).count() / enrolled.size();
  }

  private double[] rising(int probe, int first, int step) {
    return IntStream.iterate(first, person -> person < people, person -> person + step)
        .mapToDouble(person -> scores[probe * people + person])
        .sorted()
        .toArray();
  }
}
