package io.tenon.output.sink;

import io.tenon.format.OutputDialect;
import io.tenon.value.TypedColumn;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the text of one output is made.
 *
 * @param made the dialect in which its rows come from the tasks
 * @param written the one that the output has
 * @param header null if its columns have no names
 * @param rawNames how an input in that dialect spelled a name
 * @param preamble lines for above the header
 * @param stored none unless the format {@link SinkFormat#storesValues}
 * @param bufferBytes what a task may hold of it before writing
 * @param quotesBlankRows whether it is one column of stored values, where a blank line is a row
 */
public record OutputText(
    OutputDialect made,
    OutputDialect written,
    @Nullable List<String> header,
    Map<String, String> rawNames,
    String preamble,
    List<TypedColumn> stored,
    long bufferBytes,
    boolean quotesBlankRows) {}
