package io.tenon.storage;

import io.tenon.format.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.ReflectionUtils;

/** A Hadoop codec, by class name; the empty name is none. */
public record Compression(String codecClass) implements Serializable {
  public static final Compression NONE = new Compression("");
  public static final Compression GZIP = new Compression("org.apache.hadoop.io.compress.GzipCodec");
  public static final Compression BZIP2 =
      new Compression("org.apache.hadoop.io.compress.BZip2Codec");

  private static final List<String> TEXT_EXTENSIONS =
      List.of("", ".csv", ".tsv", ".txt", ".dat", ".tbl", ".xlsx");

  public static Compression byExtension(String fileName, Configuration conf) {
    String extension = extension(fileName).toLowerCase(Locale.ROOT);
    // Listing the codecs loads them all, which the usual names need not wait for.
    if (TEXT_EXTENSIONS.contains(extension)) {
      return NONE;
    }
    CompressionCodec codec =
        new CompressionCodecFactory(conf).getCodec(new Path(null, null, "file" + extension));
    return codec == null ? NONE : new Compression(codec.getClass().getName());
  }

  /** From the last dot on; empty if there is none. */
  public static String extension(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 ? fileName.substring(dot) : "";
  }

  public boolean isNone() {
    return codecClass.isEmpty();
  }

  public boolean is(Compression other) {
    return codecClass.equals(other.codecClass);
  }

  public CompressionCodec codec(Configuration conf) throws IOException {
    try {
      return ReflectionUtils.newInstance(
          conf.getClassByName(codecClass).asSubclass(CompressionCodec.class), conf);
    } catch (ClassNotFoundException e) {
      throw new IOException("the codec " + codecClass + " is not on the class path", e);
    }
  }

  /** Refuses a codec that needs a library which is not there. */
  public void requireUsable(String fileName, Configuration conf) throws IOException {
    try {
      if (!isNone()) {
        codec(conf).createOutputStream(OutputStream.nullOutputStream()).close();
      }
    } catch (RuntimeException | LinkageError e) {
      throw new UsageException(
          "%s needs the codec %s, which does not work here (%s); use .gz or .bz2"
              .formatted(fileName, describe(), e.getMessage()));
    }
  }

  public String describe() {
    return codecClass
        .substring(codecClass.lastIndexOf('.') + 1)
        .replace("Codec", "")
        .toLowerCase(Locale.ROOT);
  }
}
