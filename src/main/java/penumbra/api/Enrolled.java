package penumbra.api;

import java.util.List;
import java.util.Map;

/**
 * What an enrolment did.
 *
 * @param added how many people are new
 * @param updated how many were enrolled before, from other photos
 * @param unchanged how many were enrolled before, from the same photos
 * @param failures why each unreadable image was left out, by its path
 * @param withoutUsableImage the people for whom nothing could be read
 */
public record Enrolled(
    int added,
    int updated,
    int unchanged,
    Map<String, String> failures,
    List<String> withoutUsableImage) {}
