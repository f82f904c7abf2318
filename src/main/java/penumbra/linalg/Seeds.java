package penumbra.linalg;

import java.nio.charset.StandardCharsets;
import org.apache.commons.codec.digest.MurmurHash3;

/** Seeds that depend on a name, such as a person's id, and never on a partition or an order. */
public final class Seeds {
  private Seeds() {}

  public static long derive(long seed, String name) {
    return MurmurHash3.hash128x64((seed + "/" + name).getBytes(StandardCharsets.UTF_8))[0];
  }
}
