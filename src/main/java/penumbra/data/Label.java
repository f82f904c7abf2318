package penumbra.data;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a photo besides its pixels.
 *
 * @param path as its list gave it, or relative to the folder given
 * @param subject who it shows, if that is known
 */
public record Label(String path, @Nullable String subject, Map<String, String> metadata)
    implements Serializable {}
