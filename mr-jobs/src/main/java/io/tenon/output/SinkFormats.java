package io.tenon.output;

import io.tenon.format.Dialect;
import io.tenon.output.page.PageFormat;
import io.tenon.output.parquet.ParquetFormat;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.table.Table;
import io.tenon.output.text.TextFormat;
import io.tenon.output.workbook.WorkbookFormat;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.SheetName;
import io.tenon.spec.UsageException;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Chooses the format of an output by its name. Nothing else above the formats names one. */
public final class SinkFormats {

  private static final List<String> OTHER_FORMATS =
      List.of(
          (".json .jsonl .ndjson .xml .html .htm .yaml .yml .pdf .xls .xlsm .xlsb .ods .orc .avro"
               + " .arrow .feather .sqlite .duckdb .zip .tar .tgz .rar .7z .xz .lzma .lz .lzo .zst"
               + " .zstd .br .z .sz .gzip .bzip2 .bz .gz .bz2 .snappy .lz4 .deflate")
              .split(" ", -1));

  private SinkFormats() {}

  private static SinkFormat byExtension(String name, @Nullable String sheet) {
    String extension = Compression.innerExtension(name);
    if (extension.equals(ParquetFormat.EXTENSION)) {
      return new ParquetFormat();
    }
    return extension.equals(".xlsx")
        ? new WorkbookFormat(sheet)
        : new TextFormat(Compression.byExtension(name), Dialect.delimiterOfExtension(extension));
  }

  /** {@code tableWidth} is 0 unless the stream is to show a table. */
  static SinkFormat ofStream(int tableWidth) {
    return tableWidth > 0 ? new Table.Format(tableWidth) : new TextFormat(Compression.NONE, null);
  }

  static SinkFormat ofReport() {
    return new PageFormat();
  }

  /** {@code shown} is what messages call it. */
  public static SinkFormat ofFolder(String name, String shown, Configuration conf)
      throws IOException {
    return of(name, true, shown, OutputSpec.STANDARD_OUTPUT, conf);
  }

  /** Refuses a name whose promise Tenon would not keep. */
  static SinkFormat of(
      String name, boolean folder, String shown, OutputSpec spec, Configuration conf)
      throws IOException {
    Compression compression = Compression.byExtension(name);
    String extension = Compression.innerExtension(name);
    SinkFormat format = byExtension(name, spec.sheet());
    // Most programs stop after the first of a .deflate file's streams, and each task writes one.
    if (OTHER_FORMATS.contains(extension)
        || compression == Compression.DEFLATE
        || compression == Compression.XZ
        || (format.converts() && folder)
        || !(format instanceof TextFormat || compression.isNone())) {
      throw new UsageException(
          "%s: Tenon does not write %s%s; use .csv, .tsv, either with .gz, .zst or .bz2, .parquet or .xlsx"
              .formatted(shown, extension + compression.extension, folder ? " folders" : ""));
    }
    compression.requireUsable(shown, conf);
    return format;
  }

  public static boolean promisesPlainText(String name) {
    String extension = Compression.innerExtension(name);
    return Compression.byExtension(name).isNone()
        && byExtension(name, null) instanceof TextFormat
        && !OTHER_FORMATS.contains(extension);
  }

  /** Whether a folder of parts can have this name. */
  public static boolean suitsFolder(String output) {
    return !byExtension(fileOf(output), null).converts();
  }

  /** Whether an output of this name gives each column a type. */
  public static boolean storesValues(String output) {
    return byExtension(output.replaceFirst("/+$", ""), null).storesValues();
  }

  /** The output without the name of a table in its file. */
  static String fileOf(String output) {
    return SheetName.fileOf(output);
  }

  /** Refuses an option for a format that no output has. */
  static void requireUsed(OutputSpec spec, List<SinkFormat> formats) {
    if (spec.sheet() != null && formats.stream().noneMatch(WorkbookFormat.class::isInstance)) {
      throw new UsageException("--sheet needs an output whose name ends in .xlsx");
    }
  }
}
