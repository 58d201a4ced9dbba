package io.tenon.input.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What the first bytes of a file say it is. {@code head} has a character for each. */
public record FileSignature(TextFile file, String head) {
  private static final int HEAD_BYTES = 1024;

  private static final String PARQUET =
      "a Parquet file, which Tenon reads only unpacked, and in an input that has no other kind";

  private record Magic(int offset, String bytes, String meaning) {}

  private static final List<Magic> BYTE_ORDER_MARKS =
      List.of(
          new Magic(0, "\u00EF\u00BB\u00BF", "UTF-8"),
          new Magic(0, "\u00FF\u00FE\0\0", "UTF-32LE"),
          new Magic(0, "\0\0\u00FE\u00FF", "UTF-32BE"),
          new Magic(0, "\u00FF\u00FE", "UTF-16LE"),
          new Magic(0, "\u00FE\u00FF", "UTF-16BE"));

  private static final List<Magic> OTHER_FORMATS =
      List.of(
          new Magic(
              30,
              "mimetypeapplication/vnd.oasis",
              "an OpenDocument workbook; save it as .xlsx or as CSV"),
          new Magic(0, "PK\3\4", "a zip archive or a workbook inside a compressed file; unpack it"),
          new Magic(
              0,
              "\u00D0\u00CF\21\u00E0",
              "an old Excel workbook (.xls), or one with a password; save it as plain .xlsx or as"
                  + " CSV"),
          new Magic(0, "PAR1\25", PARQUET),
          new Magic(0, "PAR1\0", PARQUET),
          new Magic(0, "Obj\1", "an Avro file; export it as CSV"),
          new Magic(0, "SEQ\6", "a Hadoop SequenceFile; export it as text"),
          new Magic(0, "ARROW1\0", "an Arrow file; export it as CSV"),
          new Magic(0, "SQLite format 3\0", "an SQLite database; export a table as CSV"),
          new Magic(0, "%PDF-", "a PDF document, not delimited text"),
          new Magic(0, "\u0089PNG", "a PNG image, not delimited text"),
          new Magic(0, "\u00FF\u00D8\u00FF", "a JPEG image, not delimited text"),
          new Magic(
              0,
              "\u00FF\6\0\0sNaPpY",
              "a framed snappy archive, not Hadoop's kind; unpack it, or pipe it to -"),
          new Magic(
              0,
              "\4\"M\30",
              "an LZ4 frame, not Hadoop's kind of archive; unpack it, or pipe it to -"),
          new Magic(0, "\u0089LZO", "an LZO archive; unpack it, or pipe it to -"),
          new Magic(0, "7z\u00BC\u00AF", "a 7-Zip archive; unpack it"),
          new Magic(257, "ustar\0", "a tar archive; unpack it"),
          new Magic(257, "ustar  \0", "a tar archive; unpack it"));

  /** Text can start like these too, so they only name a file that is known to be binary. */
  private static final List<Magic> BINARY_FORMATS =
      List.of(new Magic(0, "ORC", "an ORC file"), new Magic(0, "PAR1", "a Parquet file"));

  public static FileSignature of(TextFile file, Configuration conf) throws IOException {
    return new FileSignature(file, new String(file.firstBytes(HEAD_BYTES, conf), ISO_8859_1));
  }

  /**
   * All but Hadoop's own codecs are known by their content, so they also work on standard input.
   */
  Compression compression(Configuration conf) throws IOException {
    String fileName = file.name();
    if (head.startsWith("\37\u008B")) {
      return Compression.GZIP;
    }
    if (head.startsWith("BZh") && (head.startsWith("1AY&SY", 4) || head.startsWith("\27rE8P", 4))) {
      return Compression.BZIP2;
    }
    if (head.startsWith("\u00FD7zXZ")) {
      return Compression.XZ;
    }
    // Sixteen kinds of frame are to be skipped, and pzstd starts with one.
    if (head.startsWith("(\u00B5/\u00FD")
        || (head.startsWith("*M\30", 1) && head.charAt(0) >> 4 == 5)) {
      Compression.ZSTD.requireUsable(fileName, conf);
      return Compression.ZSTD;
    }
    Compression named = Compression.byExtension(fileName);
    if (List.of(".gz", ".bz2", ".zst", ".xz", ".zip", ".xlsx")
        .contains(Compression.extension(fileName).toLowerCase(Locale.ROOT))) {
      // A browser may have unpacked it, but a few bytes are more likely what is left of an archive.
      if (head.length() < 10 && !head.contains("\n")) {
        String size = head.isEmpty() ? "empty" : "too short for an archive";
        throw BadInputException.about(fileName, "is truncated or damaged: it is " + size);
      }
      return Compression.NONE;
    }
    if (meaning(OTHER_FORMATS) != null) {
      return Compression.NONE;
    }
    named.requireUsable(fileName, conf);
    return named;
  }

  /** The encoding that a byte-order mark declares. */
  @Nullable String markedEncoding() {
    return meaning(BYTE_ORDER_MARKS);
  }

  /** Refuses a file that is not text. */
  void requireText(ReadSpec options) {
    String format = requireNonNullElse(meaning(OTHER_FORMATS), markupKind());
    if (!format.isEmpty()) {
      throw file.refusal(options, "%s is %s", format);
    }
    Separator delimiter = options.delimiter();
    String separators =
        options.recordSeparator().text() + (delimiter == null ? "" : delimiter.text());
    if (markedEncoding() != null || options.encoding() != null || separators.contains("\0")) {
      return;
    }
    int zero = head.indexOf('\0');
    if (zero >= 0 && zero < 2 && head.startsWith("\0", zero + 2)) {
      throw file.refusal(
          options,
          "%s is binary, or UTF-16 without a byte-order mark; if it is text, give --encoding"
              + " UTF-16%s",
          zero == 0 ? "BE" : "LE");
    }
    if (zero >= 0 && (head.lastIndexOf('\n', zero) < 0 || isMostlyControls())) {
      String kind = requireNonNullElse(meaning(BINARY_FORMATS), "a binary file");
      throw file.refusal(
          options, "%s is %s, not delimited text; if it is text, give its --encoding", kind);
    }
  }

  /** Empty unless it is markup. Many web sites give a page the name of a workbook. */
  private String markupKind() {
    if (head.indexOf('<') < 0 && !head.startsWith("MIME-")) {
      return "";
    }
    // That leaves out a byte-order mark, and makes ASCII of UTF-16.
    String text = head.replaceAll("[^\t-~]", "").stripLeading().toLowerCase(Locale.ROOT);
    boolean namedAsWorkbook = Compression.innerExtension(file.name()).startsWith(".xls");
    if (StringUtils.startsWithAny(text, "<!doctype ", "<html>", "<html ", "<html\n", "<html\r")
        || (namedAsWorkbook
            && StringUtils.startsWithAny(text, "<", "mime-version:")
            && text.matches("(?s).*(<(html|head|meta|style|body|div|table)[\\s>]|text/html).*")
            && !text.contains("<workbook"))) {
      return "an HTML page, not delimited text"
          + (namedAsWorkbook ? " or a workbook; open it in Excel, and save it as .xlsx" : "");
    }
    return text.startsWith("<?xml ") ? "an XML document, not delimited text" : "";
  }

  private boolean isMostlyControls() {
    return head.chars().filter(c -> c < '\t' || (c > '\r' && c < ' ')).count() > 32;
  }

  private @Nullable String meaning(List<Magic> magics) {
    for (Magic magic : magics) {
      if (head.startsWith(magic.bytes(), magic.offset())) {
        return magic.meaning();
      }
    }
    return null;
  }
}
