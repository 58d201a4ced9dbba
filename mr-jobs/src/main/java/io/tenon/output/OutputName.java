package io.tenon.output;

import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What the name of an output promises. {@code delimiter} is null if it promises none. */
public record OutputName(Compression compression, boolean workbook, @Nullable String delimiter) {
  static final OutputName PLAIN = new OutputName(Compression.NONE, false, null);

  private static final List<String> OTHER_FORMATS =
      List.of(
          (".json .jsonl .ndjson .xml .html .htm .yaml .yml .pdf .xls .xlsm .xlsb .ods .parquet"
               + " .orc .avro .arrow .feather .sqlite .duckdb .zip .tar .tgz .rar .7z .xz .lzma .lz"
               + " .lzo .zst .zstd .br .z .sz .gzip .bzip2 .bz .gz .bz2 .snappy .lz4 .deflate")
              .split(" ", -1));

  /** Refuses a promise that Tenon would not keep. {@code shown} is what messages call it. */
  public static OutputName of(String name, boolean folder, String shown, Configuration conf)
      throws IOException {
    Compression compression = Compression.byExtension(name);
    String extension = Compression.innerExtension(name);
    boolean workbook = extension.equals(".xlsx");
    // Most programs stop after the first of a .deflate file's streams, and each task writes one.
    if (OTHER_FORMATS.contains(extension)
        || compression == Compression.DEFLATE
        || compression == Compression.XZ
        || (workbook && (folder || !compression.isNone()))) {
      throw new UsageException(
          "%s: Tenon does not write %s%s; use .csv, .tsv, either with .gz, .zst or .bz2, or .xlsx"
              .formatted(shown, extension + compression.extension, folder ? " folders" : ""));
    }
    compression.requireUsable(shown, conf);
    return new OutputName(compression, workbook, Dialect.delimiterOfExtension(extension));
  }

  public static boolean promisesPlainText(String name) {
    String extension = Compression.innerExtension(name);
    return Compression.byExtension(name).isNone()
        && !extension.equals(".xlsx")
        && !OTHER_FORMATS.contains(extension);
  }

  /** {@code usual} is what the options and the input give. */
  public OutputDialect dialect(OutputDialect usual, WriteSpec options) {
    return delimiter != null && options.delimiter() == null && !usual.delimiter().equals(delimiter)
        ? OutputDialect.of(options, delimiter, false)
        : usual;
  }
}
