package penumbra.match;

import java.io.Serializable;

/**
 * An enrolled person.
 *
 * @param photos the sorted fingerprints of the images that it was trained on
 * @param data what {@link Matcher#enroll} made
 */
public record Template(String subject, long[] photos, byte[] data) implements Serializable {}
