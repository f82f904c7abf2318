package penumbra.model;

import java.io.Serializable;

/**
 * What a segment's index says of one person: all but the template.
 *
 * @param photos the sorted fingerprints of their images
 * @param shapedSpace whether the model's feature space was fitted on them
 * @param extent where their record lies
 */
public record Entry(String subject, long[] photos, boolean shapedSpace, Extent extent)
    implements Serializable {}
