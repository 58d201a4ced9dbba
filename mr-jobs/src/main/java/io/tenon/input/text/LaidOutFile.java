package io.tenon.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Utf8;
import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import io.tenon.format.RecordBoundary;
import io.tenon.format.RecordScanner;
import io.tenon.format.TextSource;
import io.tenon.input.Chunk;
import io.tenon.input.InputFile.StoredType;
import io.tenon.input.SourceFile;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A text file, and where its table lies in it. */
public record LaidOutFile(
    TextFile text, FileLayout layout, ReadSpec options, List<String> folderValues)
    implements SourceFile {
  /** Compression may make the header's stored bytes more than its text, but not by this much. */
  private static final int ARCHIVE_OVERHEAD_BYTES = 1024;

  private static final int FIRST_LOOKBACK_BYTES = 16 << 10;

  static LaidOutFile of(Chunk chunk) {
    return (LaidOutFile) chunk.file();
  }

  /** With the values of these {@code key=value} folders. */
  public LaidOutFile inFolders(List<String> keys) {
    return new LaidOutFile(text, layout, options, stored().valuesOf(keys));
  }

  @Override
  public StoredFile stored() {
    return text.stored();
  }

  @Override
  public String name() {
    return text.name();
  }

  @Override
  public Dialect dialect() {
    return layout.dialect();
  }

  @Override
  public boolean storesTypes() {
    return !hasOwnDialect();
  }

  boolean hasOwnDialect() {
    return text.fixedDialect(options) == null;
  }

  @Override
  public boolean stores(StoredType type, int column) {
    return !layout.lacks(column) && text.stores(type, layout.fieldOf(column));
  }

  @Override
  public long textBytes(long storedBytes) {
    return text.textBytes(storedBytes);
  }

  /** The header lies whole in the first chunk. */
  @Override
  public long cutAfter(long start, long storedBytes) {
    long firstCut =
        layout.dataOffset() + (text.compression().isNone() ? 0 : ARCHIVE_OVERHEAD_BYTES);
    return isSplittable() ? Math.max(start, firstCut) + storedBytes : stored().length();
  }

  /** A footer can be found without reading the whole file only where offsets are the text's. */
  boolean isSplittable() {
    return dialect().isSplittable()
        && (text.isPlain() || (text.hasRanges() && options.footerRecords() == 0));
  }

  @Override
  public String lineUnit() {
    return text.lineUnit();
  }

  RecordBoundary boundary(TextSource source, long maxLookbackBytes) {
    return new RecordBoundary(
        source,
        dialect(),
        options.maxRecordBytes(),
        layout.dataOffset(),
        FIRST_LOOKBACK_BYTES,
        maxLookbackBytes);
  }

  RecordScanner scan(InputStream in, int bufferBytes) {
    return new RecordScanner(in, dialect(), options.maxRecordBytes(), bufferBytes);
  }

  RecordScanner scanData(int bufferBytes, Configuration conf) throws IOException {
    return scan(text.source(conf).openFrom(0, layout.dataOffset()), bufferBytes);
  }

  @Override
  public String preamble(OutputDialect output, Configuration conf) throws IOException {
    byte[] bytes = text.firstBytes(layout.headerBlock().preambleBytes(), conf);
    if (Utf8.firstInvalid(bytes, 0, bytes.length) >= 0) {
      throw text.refusal(
          options,
          "%s: the lines above the header are not valid %s, so they cannot be kept; give the"
              + " file's --encoding",
          text.encoding());
    }
    String lines = new String(bytes, UTF_8).replaceFirst("^\uFEFF", "");
    if (!output.delimiter().equals(dialect().delimiter().text())) {
      // Excel would obey it.
      lines = lines.replaceFirst("(?i)^\"?sep=.\"?\\R", "");
    }
    Separator ending = dialect().recordSeparator();
    return switch (ending.kind()) {
      case LINE_END ->
          lines.replaceAll("\r\n|\r|\n", Matcher.quoteReplacement(output.recordSeparator()));
      case TEXT -> lines.replace(ending.text(), output.recordSeparator());
      case REGEX -> lines;
    };
  }

  @Override
  public @Nullable String lossIfReplaced() {
    return options.hasWidths() ? "its fixed widths" : text.lossIfReplaced();
  }

  @Override
  public List<String> changesIfReplaced(String encoding) {
    List<String> changes = new ArrayList<>();
    if (!text.encoding().equals(encoding)) {
      changes.add("%s was %s, and is now %s".formatted(name(), text.encoding(), encoding));
    }
    if (!text.compression().isNone() && Compression.byExtension(name()).isNone()) {
      changes.add(name() + " was compressed, and is now plain text, as its name says");
    }
    return changes;
  }
}
