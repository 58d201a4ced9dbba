package io.tenon.input.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.tenon.parquet.Footer;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Knows Parquet by its content, and loads none of its library to do so. */
public final class ParquetSignature {
  /** A page's header and a footer both start with a field of this kind, which text has not. */
  private static final char THRIFT_INT_FIELD = 0x15;

  private ParquetSignature() {}

  /** Whether the first file that is not empty is Parquet, or was meant to be. */
  public static boolean marksFirstOf(List<StoredFile> files, Configuration conf)
      throws IOException {
    for (StoredFile file : files) {
      if (!isEmptyText(file)) {
        return marks(file, conf);
      }
    }
    return false;
  }

  /** A Parquet file without rows still has a footer, so an empty one has been cut off. */
  static boolean isEmptyText(StoredFile file) {
    return file.length() == 0 && !isNamedSo(file);
  }

  static boolean isNamedSo(StoredFile file) {
    return Compression.extension(file.name()).equalsIgnoreCase(".parquet");
  }

  static boolean marks(StoredFile file, Configuration conf) throws IOException {
    if (file.member() != null) {
      return false;
    }
    String head = bytesAt(0, file, conf);
    if (!head.startsWith(Footer.MAGIC) && !head.startsWith(Footer.ENCRYPTED_MAGIC)) {
      return isNamedSo(file) && Footer.MAGIC.startsWith(head);
    }
    // In text, what would be the footer's length has no zero byte.
    return isNamedSo(file)
        || head.indexOf(THRIFT_INT_FIELD) == Footer.MAGIC.length()
        || bytesAt(Math.max(file.length() - Footer.TAIL_BYTES, 0), file, conf)
            .endsWith("\0" + head.substring(0, Footer.MAGIC.length()));
  }

  private static String bytesAt(long offset, StoredFile file, Configuration conf)
      throws IOException {
    try (InputStream in = file.bytes(conf).open(offset, offset + Footer.TAIL_BYTES)) {
      return new String(in.readNBytes(Footer.TAIL_BYTES), ISO_8859_1);
    }
  }
}
