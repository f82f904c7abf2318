package penumbra.spark;

import java.io.Serializable;
import java.util.function.Supplier;
import org.apache.spark.broadcast.Broadcast;

/** A broadcast value. A JVM has one copy, so all its tasks see what any of them adds to it. */
public record Broadcasted<T>(Broadcast<Supplier<T>> broadcast) implements Serializable {
  public T get() {
    return broadcast.value().get();
  }

  void destroy() {
    broadcast.destroy(false);
  }
}
