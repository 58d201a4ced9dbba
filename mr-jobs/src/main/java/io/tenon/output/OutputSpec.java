package io.tenon.output;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The outputs that the user asked for.
 *
 * @param names what was typed for each; {@code -} is standard output
 * @param parts how many numbered files the main output has; 0 if it is one whole
 * @param tableWidth the room for a table on standard output; 0 for delimited text
 */
public record OutputSpec(
    Map<OutputRole, String> names,
    WriteOptions options,
    int parts,
    boolean overwrite,
    boolean keepPreamble,
    @Nullable String sheet,
    int tableWidth) {}
