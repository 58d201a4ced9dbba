package io.tenon.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tenon.format.TextSource;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.codec.ArchiveStream;
import io.tenon.storage.codec.BlockStream;
import io.tenon.storage.codec.Bzip2Blocks;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.codec.MemberStream;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.compress.Decompressor;

/** A stored file, with what it takes to read it as UTF-8. */
public record TextFile(StoredFile stored, Compression compression, String encoding)
    implements Serializable {
  private static final String PLAIN_ENCODING = "UTF-8";
  private static final int USUAL_COMPRESSION_RATIO = 5;

  public static TextFile identify(StoredFile stored, ReadSpec options, Configuration conf)
      throws IOException {
    FileSignature signature = plain(stored).signature(conf);
    Compression compression = signature.compression(stored.name(), conf);
    if (!compression.isNone()) {
      signature = new TextFile(stored, compression, PLAIN_ENCODING).signature(conf);
    }
    signature.requireText(stored.name(), options);
    String declared = requireNonNullElse(options.encoding(), PLAIN_ENCODING);
    return new TextFile(
        stored, compression, requireNonNullElse(signature.markedEncoding(), declared));
  }

  public static TextFile plain(StoredFile stored) {
    return new TextFile(stored, Compression.NONE, PLAIN_ENCODING);
  }

  private FileSignature signature(Configuration conf) throws IOException {
    return new FileSignature(firstBytes(FileSignature.HEAD_BYTES, conf));
  }

  public String name() {
    return stored.name();
  }

  /** Whether offsets in the text are offsets in the file. */
  public boolean isPlain() {
    return compression.isNone() && encoding.equals(PLAIN_ENCODING);
  }

  /** Whether reading can start in the middle. */
  boolean hasRanges() {
    Charset charset = Charset.forName(encoding);
    boolean cutsAnywhere =
        encoding.equals(PLAIN_ENCODING)
            || (charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1);
    return cutsAnywhere && (compression.isNone() || compression == Compression.BZIP2);
  }

  /** Roughly how much text so many stored bytes hold. */
  long textBytes(long storedBytes) {
    return compression.isNone() ? storedBytes : storedBytes * USUAL_COMPRESSION_RATIO;
  }

  public TextSource source(Configuration conf) throws IOException {
    FileSystem fs = Locations.fileSystem(stored.path(), conf);
    return (start, end) -> {
      if (start >= Math.min(end, stored.length())) {
        return InputStream.nullInputStream();
      }
      return transcode(compression.isNone() ? open(fs, start, end) : unpack(fs, start, end, conf));
    };
  }

  /** The start of its text. */
  public byte[] firstBytes(long count, Configuration conf) throws IOException {
    try (InputStream in = source(conf).open(0, TextSource.END)) {
      return in.readNBytes(Math.toIntExact(count));
    }
  }

  private InputStream open(FileSystem fs, long start, long end) throws IOException {
    FSDataInputStream in = Locations.openUnbuffered(fs, stored.path());
    in.seek(start);
    return new StoredRange(in, name(), Math.min(end, stored.length()) - start);
  }

  private InputStream unpack(FileSystem fs, long start, long end, Configuration conf)
      throws IOException {
    InputStream packed = open(fs, start, TextSource.END);
    return new ArchiveStream(
        name(),
        packed,
        in -> {
          if (compression == Compression.BZIP2) {
            return new Bzip2Blocks(in, start, end, earlier -> open(fs, earlier, TextSource.END));
          }
          Decompressor decompressor = compression.codec(conf).createDecompressor();
          return compression.hasBlocks()
              ? new BlockStream(in, decompressor)
              : new MemberStream(in, decompressor);
        });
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
