package penumbra.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import penumbra.error.InputException;

/** Writers and a reader at once, on a real file system. */
public final class Race {
  private static final int WRITERS = 3;
  private static final int ROUNDS = 3;

  private Race() {}

  /** Each writer adds pairs of people, trying again whenever it is told that it lost. */
  public static void assertNobodyIsLost(ModelFolder folder) throws Exception {
    Models.enroll(folder, "everybody", "replaces");
    ExecutorService threads = Executors.newFixedThreadPool(WRITERS);
    try {
      List<Future<Void>> writers = new ArrayList<>();
      for (int writer = 0; writer < WRITERS; writer++) {
        writers.add(threads.submit(writer(folder, "w" + writer)));
      }
      while (!writers.stream().allMatch(Future::isDone)) {
        assertThat(folder.read(folder.open(), Models::subjects).size()).isEven();
        Thread.sleep(10);
      }
      for (Future<Void> writer : writers) {
        writer.get();
      }
    } finally {
      threads.shutdownNow();
    }
    Model model = folder.open();
    assertThat(Models.subjects(model)).hasSize(2 + 2 * WRITERS * ROUNDS);
    assertThat(model.commit().version()).isEqualTo(1 + WRITERS * ROUNDS);
    assertThat(folder.files()).containsExactlyInAnyOrderElementsOf(model.commit().files());
  }

  private static Callable<Void> writer(ModelFolder folder, String name) {
    return () -> {
      for (int round = 0; round < ROUNDS; ) {
        try {
          Models.enroll(folder, "replaces", name + round + "a", name + round + "b");
          round++;
        } catch (InputException e) {
          assertThat(e).hasMessageContaining("Another command changed the model");
        }
      }
      return null;
    };
  }
}
