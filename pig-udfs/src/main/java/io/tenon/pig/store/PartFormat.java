package io.tenon.pig.store;

import io.tenon.format.OutputDialect;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.spec.UsageException;
import io.tenon.value.TypedColumn;
import java.util.List;
import java.util.Map;

/** How the parts of one STORE are written. Making one refuses what their format cannot hold. */
public final class PartFormat {
  /** Pig's own buffers, and the script's other parts, need most of a task's memory. */
  private static final long BUFFER_BYTES = Runtime.getRuntime().maxMemory() / 8;

  final TupleLayout layout;
  final OutputDialect dialect;
  final TableSink sink;
  final boolean replacesNulls;

  /** One for each column, or none unless the format stores values. */
  final List<ValueFit> fits;

  public PartFormat(TupleLayout layout, FunctionOptions.Storer options, SinkFormat format) {
    if (!format.storesValues() && !options.types().isEmpty()) {
      throw new UsageException(
          "DelimitedStorer takes --types only for a folder whose name ends in .parquet; text has no"
              + " types");
    }
    this.layout = layout;
    replacesNulls = options.writing().nullText() != null;
    fits = format.storesValues() ? StoredTypes.of(layout, options.types()) : List.of();
    dialect = format.dialect(layout.dialect(), options.writing());
    List<TupleLayout.ColumnSource> columns = layout.columns();
    List<String> header =
        columns == null || !layout.named()
            ? null
            : columns.stream().map(TupleLayout.ColumnSource::name).toList();
    List<TypedColumn> stored = fits.stream().map(ValueFit::column).toList();
    sink =
        format.sinkFor(
            new OutputText(dialect, dialect, header, Map.of(), "", stored, BUFFER_BYTES, false),
            options.writing());
  }
}
