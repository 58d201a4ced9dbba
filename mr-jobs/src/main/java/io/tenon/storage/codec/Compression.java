package io.tenon.storage.codec;

import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.ReflectionUtils;

/** The codecs whose files Tenon can tell from truncated ones. */
public enum Compression {
  NONE("", ""),
  GZIP(".gz", "GzipCodec"),
  BZIP2(".bz2", "BZip2Codec"),
  DEFLATE(".deflate", "DefaultCodec"),
  SNAPPY(".snappy", "SnappyCodec"),
  LZ4(".lz4", "Lz4Codec"),
  /** Hadoop has no codec for zstd or xz that works without its native library. */
  ZSTD(".zst", ""),
  XZ(".xz", "");

  private static final int PIECE_BYTES = 16 << 10;

  public final String extension;
  private final String codecName;

  Compression(String extension, String codecName) {
    this.extension = extension;
    this.codecName = codecName;
  }

  public static Compression byExtension(String fileName) {
    for (Compression compression : values()) {
      if (compression.extension.equalsIgnoreCase(extension(fileName))) {
        return compression;
      }
    }
    return NONE;
  }

  /** From the last dot on; empty if there is none. */
  public static String extension(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 ? fileName.substring(dot) : "";
  }

  /** In lower case: {@code .tsv} for both {@code a.TSV} and {@code a.tsv.gz}. */
  public static String innerExtension(String fileName) {
    int end = fileName.length() - byExtension(fileName).extension.length();
    return extension(fileName.substring(0, end)).toLowerCase(Locale.ROOT);
  }

  public boolean isNone() {
    return this == NONE;
  }

  /** Whether its files are Hadoop's blocks, each with its length in front. */
  private boolean hasBlocks() {
    return this == SNAPPY || this == LZ4;
  }

  public CompressionCodec codec(Configuration conf) throws IOException {
    try {
      return ReflectionUtils.newInstance(
          conf.getClassByName("org.apache.hadoop.io.compress." + codecName)
              .asSubclass(CompressionCodec.class),
          conf);
    } catch (ClassNotFoundException e) {
      throw new IOException("the codec " + codecName + " is not on the class path", e);
    }
  }

  /** Whether its files can expand far beyond what gzip's do; see {@link ExpansionLimit}. */
  public boolean isLimited() {
    return this == ZSTD || this == XZ;
  }

  /** The text of a whole file. A truncated one is an error. */
  public InputStream decompress(InputStream file, Configuration conf) throws IOException {
    return switch (this) {
      case NONE -> file;
      case BZIP2 -> codec(conf).createInputStream(file);
      case GZIP, DEFLATE -> new MemberStream(file, codec(conf).createDecompressor());
      case SNAPPY, LZ4 -> new BlockStream(file, codec(conf).createDecompressor());
      case ZSTD -> Zstandard.decompress(file);
      case XZ -> Xz.decompress(file);
    };
  }

  /** The outputs of several such streams can be put end to end, and are then one valid file. */
  public OutputStream compress(OutputStream file, Configuration conf) throws IOException {
    if (this == ZSTD) {
      return Zstandard.compress(file);
    }
    if (!hasBlocks()) {
      return isNone() ? file : codec(conf).createOutputStream(file);
    }
    // Hadoop ends with an empty block after no write or a large one, and its reader stops there.
    return new FilterOutputStream(codec(conf).createOutputStream(file)) {
      private boolean used;

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; done += PIECE_BYTES) {
          out.write(bytes, offset + done, Math.min(length - done, PIECE_BYTES));
          used = true;
        }
      }

      @Override
      public void close() throws IOException {
        (used ? out : file).close();
      }
    };
  }

  /** Refuses a codec that needs a library which is not there. */
  public void requireUsable(String fileName, Configuration conf) throws IOException {
    if (this == ZSTD ? !Zstandard.isUsable() : hasBlocks() && !codecLoads(conf)) {
      throw new UsageException(
          "%s needs the codec %s, whose library does not load here; use .gz or .bz2"
              .formatted(fileName, ListSyntax.keyword(this)));
    }
  }

  private boolean codecLoads(Configuration conf) throws IOException {
    try {
      codec(conf).createOutputStream(OutputStream.nullOutputStream()).close();
      return true;
    } catch (RuntimeException | LinkageError e) {
      return false;
    }
  }
}
