package penumbra.cli.terminal;

import java.time.Duration;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import penumbra.spark.Progress;

/** Shows long jobs only: as a bar on a console, and in a log as a line now and then. */
public final class ProgressDisplay implements Progress {
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs JDK 22.
  private static final boolean CONSOLE = System.console() != null;

  private static final long PATIENCE = Duration.ofSeconds(CONSOLE ? 1 : 10).toNanos();

  private final Terminal terminal;
  private long quietSince;
  private @Nullable ProgressBar bar;

  public ProgressDisplay(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void update(String activity, int done, int total) {
    long now = System.nanoTime();
    if (done == 0) {
      quietSince = now;
    }
    boolean due = done < total && now - quietSince > PATIENCE;
    if (due && !CONSOLE) {
      terminal.note("%s: %d of %d tasks", activity, done, total);
      quietSince = now;
    } else if (due && bar == null) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(activity)
              .setInitialMax(total)
              .startsFrom(done, Duration.ofNanos(now - quietSince))
              .setStyle(ProgressBarStyle.ASCII)
              .setMaxRenderedLength(79)
              .clearDisplayOnFinish()
              .build();
    }
    if (bar != null) {
      bar.stepTo(done);
      if (done == total) {
        bar.close();
        bar = null;
      }
    }
  }
}
