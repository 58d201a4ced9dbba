package io.tenon.report;

/**
 * A gate that a job did not pass.
 *
 * @param gate its option, such as {@code max-unmatched}
 * @param limit the most rows that would have passed or, for {@code min-rows}, the fewest
 */
public record Breach(String gate, long rows, long limit, String message) {}
