package io.tenon.input;

import io.tenon.format.Columns;
import io.tenon.format.Phrases;
import io.tenon.format.Schema;
import io.tenon.format.UsageException;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;

/**
 * What the driver learns about an input before any job runs.
 *
 * @param keys settles keys from the input's first rows
 */
public record Survey(Input input, KeyResolver keys) {
  private static final int FIRST_ROWS = 1000;

  /**
   * @param wantedColumns names that the command refers to, which help to find the header
   * @param notices hears of lines and files that are passed over
   */
  public static Survey of(
      String name,
      List<StoredFile> stored,
      ReadOptions options,
      List<String> wantedColumns,
      Configuration conf,
      Consumer<String> notices)
      throws IOException {
    FileAligner aligner = new FileAligner(options, wantedColumns, conf);
    for (StoredFile file : stored) {
      aligner.add(file);
    }
    aligner.notices().forEach(notices);
    Columns columns = columns(name, aligner.names(), options, wantedColumns);
    Input unchecked = new Input(name, options, columns, Key.NONE, aligner.files());
    KeyResolver keys =
        new KeyResolver(
            name,
            columns,
            RowSampler.firstRows(unchecked, FIRST_ROWS, conf),
            options.nulls(),
            options.decimal(),
            ";".equals(unchecked.delimiter()));
    return new Survey(
        new Input(name, options, columns, keys.checkedColumns(), aligner.files()), keys);
  }

  private static Columns columns(
      String name, List<String> names, ReadOptions options, List<String> wanted) {
    Schema schema = options.schema();
    if (names.isEmpty()) {
      // An empty input has whatever columns are asked of it.
      return schema != null
          ? schema.applyTo(Columns.positions(schema.columns().size()))
          : Columns.of(List.copyOf(new LinkedHashSet<>(wanted)), false);
    }
    if (schema == null) {
      return Columns.of(names, !Objects.equals(options.header(), 0));
    }
    if (!schema.fits(names.size())) {
      throw new UsageException(
          "--schema has %s, but %s has %d: %s"
              .formatted(
                  Phrases.count(schema.columns().size(), "column"),
                  name,
                  names.size(),
                  Phrases.list(names)));
    }
    return schema.applyTo(names);
  }

  /** The mean size of the first rows, with their separators. */
  public long meanRowBytes() {
    long bytes = 0;
    for (List<String> row : keys.firstRows()) {
      for (String value : row) {
        bytes += value.length() + 1;
      }
    }
    return Math.max(bytes / Math.max(keys.firstRows().size(), 1), 1);
  }
}
