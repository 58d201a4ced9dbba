package io.tenon.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tenon.format.LineCounter;
import io.tenon.format.TextSource;
import io.tenon.input.workbook.Book;
import io.tenon.input.workbook.Sheet;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.codec.ArchiveStream;
import io.tenon.storage.codec.Bzip2Blocks;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A stored file, with what it takes to read it as UTF-8.
 *
 * @param sheet set if it is a workbook
 */
public record TextFile(
    StoredFile stored, Compression compression, String encoding, @Nullable Sheet sheet)
    implements Serializable {
  private static final String PLAIN_ENCODING = "UTF-8";
  private static final int USUAL_COMPRESSION_RATIO = 5;

  public static TextFile identify(StoredFile stored, ReadSpec options, Configuration conf)
      throws IOException {
    FileSignature signature = plain(stored).signature(conf);
    if (signature.mayBeWorkbook()) {
      Sheet sheet = new Book(stored, conf).sheet(stored.sheet(), options);
      return new TextFile(stored, Compression.NONE, PLAIN_ENCODING, sheet);
    }
    Compression compression = signature.compression(stored.name(), conf);
    if (!compression.isNone()) {
      signature = new TextFile(stored, compression, PLAIN_ENCODING, null).signature(conf);
    }
    signature.requireText(stored.name(), options);
    if (stored.sheet() != null) {
      throw new UsageException(
          "%s#%s does not exist, and %1$s is no workbook or zip archive"
              .formatted(stored.name(), stored.sheet()));
    }
    String declared = requireNonNullElse(options.encoding(), PLAIN_ENCODING);
    return new TextFile(
        stored, compression, requireNonNullElse(signature.markedEncoding(), declared), null);
  }

  public static TextFile plain(StoredFile stored) {
    return new TextFile(stored, Compression.NONE, PLAIN_ENCODING, null);
  }

  private FileSignature signature(Configuration conf) throws IOException {
    return new FileSignature(firstBytes(FileSignature.HEAD_BYTES, conf));
  }

  public String name() {
    return sheet == null ? stored.name() : stored.name() + "#" + sheet.name();
  }

  public boolean isSheet() {
    return sheet != null;
  }

  /** What making text of it has added or left out. */
  public List<String> notices() {
    return sheet == null ? List.of() : sheet.notices(name());
  }

  /** The lines that it has left out. */
  public RowCounts counts() {
    return new RowCounts(0, 0, 0, sheet == null ? 0 : sheet.skippedLines(), 0, 0);
  }

  public TextFile at(Path copy) {
    return new TextFile(stored.at(copy), compression, encoding, sheet);
  }

  /** A sheet has rows in place of lines, and a line break in a cell starts none. */
  public LineCounter lineCounter(InputStream text, long firstLine) {
    return new LineCounter(text, firstLine, !isSheet());
  }

  public String lineUnit() {
    return isSheet() ? "row" : "line";
  }

  public BadInputException errorAt(long line, String cause) {
    return new BadInputException(name(), lineUnit(), line, cause);
  }

  /** Whether offsets in the text are offsets in the file. */
  public boolean isPlain() {
    return !isPacked() && compression.isNone() && encoding.equals(PLAIN_ENCODING);
  }

  private boolean isPacked() {
    return sheet != null || stored.member() != null;
  }

  /** Whether reading can start in the middle. */
  boolean hasRanges() {
    Charset charset = Charset.forName(encoding);
    boolean cutsAnywhere =
        encoding.equals(PLAIN_ENCODING)
            || (charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1);
    return cutsAnywhere
        && !isPacked()
        && (compression.isNone() || compression == Compression.BZIP2);
  }

  /** Roughly how much text so many stored bytes hold. */
  long textBytes(long storedBytes) {
    return compression.isNone() && sheet == null
        ? storedBytes
        : storedBytes * USUAL_COMPRESSION_RATIO;
  }

  /** Unless it {@link #hasRanges}, a range that starts at 0 is the whole text. */
  public TextSource source(Configuration conf) throws IOException {
    TextSource bytes = stored.bytes(conf);
    return (start, end) -> {
      if (start >= Math.min(end, stored.length())) {
        return InputStream.nullInputStream();
      }
      if (sheet != null) {
        return sheet.open(stored, conf);
      }
      return transcode(
          compression.isNone() ? bytes.open(start, end) : unpack(bytes, start, end, conf));
    };
  }

  /** The start of its text. */
  public byte[] firstBytes(long count, Configuration conf) throws IOException {
    try (InputStream in = source(conf).open(0, TextSource.END)) {
      return in.readNBytes(Math.toIntExact(count));
    }
  }

  private InputStream unpack(TextSource bytes, long start, long end, Configuration conf)
      throws IOException {
    InputStream text =
        new ArchiveStream(
            name(),
            bytes.open(start, TextSource.END),
            in ->
                compression == Compression.BZIP2
                    ? new Bzip2Blocks(
                        in, start, end, earlier -> bytes.open(earlier, TextSource.END))
                    : compression.decompress(in, conf));
    // An archive within another is held to the limit whatever its kind.
    return compression.isLimited() || isPacked() ? stored.expansionLimit().guard(text) : text;
  }

  private InputStream transcode(InputStream in) throws IOException {
    if (encoding.equals(PLAIN_ENCODING)) {
      return in;
    }
    // The scanner refuses U+FFFF, so bad bytes are reported with their line.
    CharsetDecoder decoder =
        Charset.forName(encoding)
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith("\uFFFF");
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, decoder))
        .setCharset(UTF_8)
        .get();
  }
}
