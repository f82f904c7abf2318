package penumbra.spark;

import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.StageInfo;
import scala.collection.Iterator;

/** Counts the tasks of one job at a time. */
final class ProgressListener extends SparkListener {
  private final Progress progress;
  private String activity = "";
  private int done;
  private int total;

  ProgressListener(Progress progress) {
    this.progress = progress;
  }

  @Override
  public void onJobStart(SparkListenerJobStart job) {
    activity = job.properties().getProperty("spark.job.description", "Working");
    done = 0;
    total = 0;
    for (Iterator<StageInfo> stages = stages(job); stages.hasNext(); ) {
      total += stages.next().numTasks();
    }
    progress.update(activity, done, total);
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd task) {
    if (task.taskInfo().successful() && done + 1 < total) {
      progress.update(activity, ++done, total);
    }
  }

  @Override
  public void onJobEnd(SparkListenerJobEnd job) {
    done = total;
    progress.update(activity, done, total);
  }

  /** The accessor returns a different Seq in Scala 2.12 and 2.13; the product's field is one. */
  @SuppressWarnings("unchecked")
  private static Iterator<StageInfo> stages(SparkListenerJobStart job) {
    return ((scala.collection.Iterable<StageInfo>) job.productElement(2)).iterator();
  }
}
