package penumbra.spark;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;

/**
 * Wraps every element of an RDD and every broadcast value. Many clusters turn Kryo on, which cannot
 * rebuild a record, so a parcel always travels by Java serialisation.
 */
@DefaultSerializer(JavaSerializer.class)
public final class Parcel<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final T content;

  public Parcel(T content) {
    this.content = content;
  }

  public T open() {
    return content;
  }
}
