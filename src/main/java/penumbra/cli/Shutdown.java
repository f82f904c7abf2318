package penumbra.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import penumbra.cli.terminal.Terminal;

/** A run that is stopped from outside. The JVM sets the exit code: 128 plus the signal. */
final class Shutdown {
  /** Spark stops its jobs meanwhile, and the run then takes back what it has written. */
  private static final int SECONDS_TO_TIDY = 3;

  private Shutdown() {}

  /** Runs a command, and says so if it is stopped. */
  static int watch(Terminal terminal, IntSupplier command) {
    CountDownLatch ended = new CountDownLatch(1);
    Thread hook = new Thread(() -> announce(terminal, ended), "stopped");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return command.getAsInt();
    } finally {
      ended.countDown();
      remove(hook);
    }
  }

  /** Hooks run in no order, so Spark's may make the run fail before ours has started. */
  static boolean hasBegun() {
    return !remove(new Thread(() -> {}));
  }

  private static boolean remove(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
      return true;
    } catch (IllegalStateException e) {
      return false;
    }
  }

  private static void announce(Terminal terminal, CountDownLatch ended) {
    // Spark's threads fail in many ways as their files and pools go.
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {});
    terminal.note("Stopped before the end. The same command can be run again.");
    try {
      ended.await(SECONDS_TO_TIDY, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
