package penumbra.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import penumbra.data.Origin;
import penumbra.data.Person;
import penumbra.data.Sample;
import scala.Tuple2;

/**
 * A gallery whose image files are the contents of an RDD. The driver plans from their labels alone,
 * and the contents are shuffled to the tasks that it planned.
 */
public record HeldPhotos(JavaRDD<Parcel<Sample>> samples) {
  private static final Comparator<Sample> BY_CONTENT =
      Comparator.comparing(sample -> ((Origin.Bytes) sample.origin()).content(), Arrays::compare);

  /** Everybody, without the contents. */
  public List<Person> people(Engine engine) {
    List<Sample> labels = new ArrayList<>();
    engine.stream(
        "Listing",
        Engine.map(samples, sample -> new Sample(sample.label(), new Origin.Bytes(new byte[0]))),
        labels::add);
    return Person.group(labels);
  }

  /** Each share with its contents, in a partition of its own. */
  JavaRDD<Parcel<List<Person>>> deal(Engine engine, List<List<Person>> shares) {
    Map<String, Integer> shareOf = new HashMap<>();
    for (int share = 0; share < shares.size(); share++) {
      for (Person person : shares.get(share)) {
        shareOf.put(person.subject(), share);
      }
    }
    Broadcast<Parcel<Map<String, Integer>>> plan = engine.broadcast(shareOf);
    return samples
        .mapToPair(
            sample ->
                new Tuple2<>(
                    plan.value().open().getOrDefault(sample.open().label().subject(), -1), sample))
        .filter(dealt -> dealt._1() >= 0)
        .groupByKey(shares.size())
        .map(share -> new Parcel<>(group(share._2())));
  }

  /** A shuffle keeps no order, and two photos may have one name. */
  private static List<Person> group(Iterable<Parcel<Sample>> parcels) {
    List<Sample> share = new ArrayList<>();
    parcels.forEach(parcel -> share.add(parcel.open()));
    share.sort(BY_CONTENT);
    return Person.group(share);
  }
}
