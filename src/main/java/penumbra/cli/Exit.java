package penumbra.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import penumbra.cli.terminal.Terminal;
import penumbra.error.UsageException;
import penumbra.error.UserFault;
import penumbra.job.evaluation.Reporting;

/** The exit codes, and which failure gets which. Only a fault of ours shows its stack. */
final class Exit {
  static final int DONE = 0;
  static final int INTERNAL = 1;
  static final int USAGE = 2;
  static final int BAD_INPUT = 3;
  static final int GATE_FAILED = Reporting.GATE_FAILED;

  /** Spark 3.5 has no error class for it. */
  private static final Pattern HEAP_TOO_SMALL =
      Pattern.compile("(System|Executor) memory \\d+ must be at least");

  private static final Pattern ENDED_BY_THE_CLUSTER =
      Pattern.compile(
          "SparkContext (was|has been) shut ?down|stopped SparkContext|Master removed our application");

  /** What Hadoop 3.4.2 and earlier meet on Java 23 and later. */
  private static final String JAVA_TOO_NEW = "getSubject is ";

  private Exit() {}

  static int after(Throwable failure, Terminal terminal) {
    if (Shutdown.hasBegun()) {
      // The failure is only an effect of being stopped.
      return INTERNAL;
    }
    List<Throwable> causes = ExceptionUtils.getThrowableList(failure);
    if (causes.stream()
        .anyMatch(cause -> String.valueOf(cause.getMessage()).contains(JAVA_TOO_NEW))) {
      terminal.error(
          "A Spark before 4.2 cannot run on this Java. Set JAVA_HOME to JDK 17 or 21 in its spark-env.sh.");
      return USAGE;
    }
    RuntimeException fault = UserFault.within(failure).orElse(null);
    if (fault != null) {
      terminal.error(String.valueOf(fault.getMessage()));
      return fault instanceof UsageException ? USAGE : BAD_INPUT;
    }
    for (Throwable cause : causes) {
      String message = String.valueOf(cause.getMessage());
      if (cause instanceof OutOfMemoryError) {
        terminal.error(
            "Out of memory ("
                + message
                + "). Give more with --driver-memory or --executor-memory, before the '--'.");
        return INTERNAL;
      }
      if (cause instanceof UnsupportedClassVersionError
          || message.contains("UnsupportedClassVersionError")) {
        terminal.error(
            "The executors run a Java older than 17, which Penumbra needs. Point them at JDK 17 or later; on YARN, with"
                + " --conf spark.executorEnv.JAVA_HOME=DIR --conf spark.yarn.appMasterEnv.JAVA_HOME=DIR before the '--'.");
        return USAGE;
      }
      Matcher small = HEAP_TOO_SMALL.matcher(message);
      if (small.find()) {
        terminal.error(
            "Spark cannot start in so little memory. Give "
                + (small.group(1).equals("System") ? "--driver-memory" : "--executor-memory")
                + " 1g or more, before the '--'.");
        return USAGE;
      }
      if (cause instanceof IOException io && (cause.equals(failure) || isOfAFile(failure))) {
        terminal.error(
            "A file could not be read or written ("
                + String.valueOf(io).lines().findFirst().orElse("")
                + "). Check its path, its permissions and the free space.");
        return BAD_INPUT;
      }
    }
    if (ENDED_BY_THE_CLUSTER.matcher(String.valueOf(failure.getMessage())).find()) {
      terminal.error(
          "The cluster ended the application: it was killed, or its executors failed too often. Their logs say why."
              + " Executors cannot start on a Java older than 17, or with Java options that it refuses.");
      return INTERNAL;
    }
    terminal.error("Internal error. Please report it with this trace.");
    terminal.trace(failure);
    return INTERNAL;
  }

  private static boolean isOfAFile(Throwable failure) {
    return failure instanceof UncheckedIOException
        || failure.getCause() instanceof UncheckedIOException
        || failure.getCause() instanceof FileSystemException;
  }
}
