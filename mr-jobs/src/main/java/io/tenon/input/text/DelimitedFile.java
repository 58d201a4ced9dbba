package io.tenon.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Dialect;
import io.tenon.format.TextSource;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.ReadAhead;
import io.tenon.storage.codec.ArchiveStream;
import io.tenon.storage.codec.Bzip2Blocks;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.hadoop.conf.Configuration;

/** A file of delimited or fixed-width text, with what it takes to read it as UTF-8. */
public record DelimitedFile(StoredFile stored, Compression compression, String encoding)
    implements TextFile {
  private static final String PLAIN_ENCODING = "UTF-8";

  /** Nearly any bytes are valid in most of these, so the bytes cannot tell which is right. */
  private static final String ENCODING_ADVICE =
      "Tenon cannot tell its encoding, so give the --encoding that it was saved in. Usual ones are"
          + " windows-1252 (Western Europe, the Americas), windows-1250 (Central Europe),"
          + " windows-1251 (Cyrillic), windows-1253 (Greek), windows-1254 (Turkish),"
          + " windows-1255 (Hebrew), windows-1256 (Arabic), windows-1257 (Baltic),"
          + " windows-874 (Thai), windows-31j (Japanese), GB18030 (simplified Chinese),"
          + " Big5 (traditional Chinese), EUC-KR (Korean) and UTF-8 (any language)";

  /** Refuses a file that is not text. */
  public static DelimitedFile of(
      StoredFile stored, FileSignature outer, ReadSpec options, Configuration conf)
      throws IOException {
    FileSignature signature = outer;
    Compression compression = signature.compression(conf);
    if (!compression.isNone()) {
      signature = FileSignature.of(new DelimitedFile(stored, compression, PLAIN_ENCODING), conf);
    }
    signature.requireText(options);
    if (stored.fragment() != null) {
      throw new UsageException(
          "%s#%s does not exist, and %1$s is no workbook or zip archive"
              .formatted(stored.name(), stored.fragment()));
    }
    String declared = requireNonNullElse(options.encoding(), PLAIN_ENCODING);
    return new DelimitedFile(
        stored, compression, requireNonNullElse(signature.markedEncoding(), declared));
  }

  public static DelimitedFile plain(StoredFile stored) {
    return new DelimitedFile(stored, Compression.NONE, PLAIN_ENCODING);
  }

  @Override
  public boolean isPlain() {
    return stored.member() == null && compression.isNone() && encoding.equals(PLAIN_ENCODING);
  }

  @Override
  public boolean hasRanges() {
    Charset charset = Charset.forName(encoding);
    boolean cutsAnywhere =
        encoding.equals(PLAIN_ENCODING)
            || (charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1);
    return cutsAnywhere
        && stored.member() == null
        && (compression.isNone() || compression == Compression.BZIP2);
  }

  @Override
  public long textBytes(long storedBytes) {
    return compression.isNone() ? storedBytes : storedBytes * USUAL_COMPRESSION_RATIO;
  }

  @Override
  public TextSource source(Configuration conf) throws IOException {
    TextSource bytes = stored.bytes(conf);
    return (start, end) -> {
      if (start >= Math.min(end, stored.length())) {
        return InputStream.nullInputStream();
      }

      InputStream text =
          transcode(
              compression.isNone() ? bytes.open(start, end) : unpack(bytes, start, end, conf));
      // One task has all of such a file, so the other cores are likely to be idle.
      return hasRanges() ? text : new ReadAhead(text);
    };
  }

  private InputStream unpack(TextSource bytes, long start, long end, Configuration conf)
      throws IOException {
    InputStream text =
        new ArchiveStream(
            name(),
            bytes.open(start, TextSource.END),
            in ->
                compression == Compression.BZIP2
                    ? new Bzip2Blocks(in, start, end, bytes)
                    : compression.decompress(in, conf));
    // An archive within another is held to the limit whatever its kind.
    return compression.isLimited() || stored.member() != null
        ? stored.expansionLimit().guard(text)
        : text;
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

  @Override
  public BadValueException invalidText(Slice record) {
    boolean utf8 = encoding.equals(PLAIN_ENCODING);
    if (utf8 && record.toString().contains("\uFFFF")) {
      return new BadValueException("the text holds U+FFFF, which is no character", "take it out");
    }
    return new BadValueException("the text is not valid " + encoding, ENCODING_ADVICE);
  }

  @Override
  public List<String> describe(FileLayout layout, ReadSpec options, boolean isSplittable) {
    return List.of(
        describe(layout.dialect()),
        "%s%s, header %d, footer %d, %s"
            .formatted(
                encoding,
                compression.isNone() ? "" : " in " + ListSyntax.keyword(compression),
                layout.headerBlock().header(),
                options.footerRecords(),
                isSplittable ? "splittable" : "one task for each file"));
  }

  private static String describe(Dialect dialect) {
    String ending = dialect.recordSeparator().describe();
    if (!dialect.widths().isEmpty()) {
      long characters = dialect.widths().stream().mapToLong(Integer::longValue).sum();
      return "fixed widths of %s in all, records end at %s"
          .formatted(Messages.count(characters, "character"), ending);
    }
    return "delimiter %s, records end at %s, quote %s%s"
        .formatted(
            dialect.delimiter().describe(),
            ending,
            dialect.quote().isEmpty() ? "none" : dialect.quote(),
            dialect.escape().isEmpty()
                ? ""
                : ", " + dialect.escapeOption() + " " + dialect.escape());
  }
}
