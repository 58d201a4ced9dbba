package io.tenon.describe;

import io.tenon.key.ValueFormat;
import io.tenon.spec.Column;
import java.util.List;

/**
 * The likeliest reading of a column.
 *
 * @param declared the column as {@code --types} would give it that reading
 * @param takesAll whether that would refuse none of its values
 * @param doubts the other readings, each in a sentence
 */
record ColumnReading(ValueFormat format, Column declared, boolean takesAll, List<String> doubts) {}
