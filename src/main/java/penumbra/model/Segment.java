package penumbra.model;

import java.io.Serializable;

/** A finished file of templates, sorted by id. */
public record Segment(FileName name, long bytes) implements Serializable {}
