package penumbra.eval.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import penumbra.source.Label;
import penumbra.source.Listing;
import penumbra.source.Origin;
import penumbra.source.Sample;
import penumbra.source.Unused;

class InputLogTest {
  @Test
  void oneBadBoxOfAPhotoFailsOnceWhicheverFacesEachSplitReadsBesideIt() {
    List<Sample> faces =
        Stream.of("ann", "bob", "cy")
            .map(id -> new Sample(new Label("all.jpg", id, Map.of()), new Origin.File("/all.jpg")))
            .toList();
    InputLog log = new InputLog(_ -> new Listing(faces, List.of()), StandardCharsets.UTF_8);
    List<Unused> failures = List.of(Unused.failed(faces.get(1).label(), "its box is outside"));

    log.read(log.labelled("list.csv").subList(0, 2), failures);
    log.read(log.labelled("list.csv").subList(1, 3), failures);

    assertThat(log.accounting().unused()).isEqualTo(failures);
    assertThat(log.accounting().used()).isEqualTo(2);
  }
}
