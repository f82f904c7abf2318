package penumbra.api;

/**
 * A threshold that was stored, and its errors on the probes that it was set from.
 *
 * @param score the least score of a match
 * @param falseAccepts how many of the impostors' searches or pairs reach it
 * @param misses how many of the enrolled people's do not
 */
public record Threshold(
    double score, long falseAccepts, long impostorTrials, long misses, long genuineTrials) {}
