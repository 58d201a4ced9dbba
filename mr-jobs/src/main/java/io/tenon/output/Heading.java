package io.tenon.output;

import io.tenon.output.delimited.OutputId;
import java.util.List;
import java.util.Map;

/**
 * What the outputs have besides their rows.
 *
 * @param headers the names of each output whose columns have any
 * @param spellings how an input in the output's dialect spelled a name
 * @param preamble lines for above the main output's header
 */
public record Heading(
    Map<OutputId, List<String>> headers, Map<String, String> spellings, String preamble) {}
