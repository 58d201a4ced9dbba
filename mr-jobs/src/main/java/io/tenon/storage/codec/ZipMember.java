package io.tenon.storage.codec;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.BulkInputStream;
import io.tenon.format.TextSource;
import io.tenon.spec.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.io.function.IOUnaryOperator;

/** A file in a zip archive, with all that it takes to read it without the archive's directory. */
public record ZipMember(
    String name, int method, boolean encrypted, long offset, long packedBytes, long bytes, long crc)
    implements Serializable {
  /** Its length and checksum are verified at its last byte. {@code shown} is for messages. */
  public InputStream open(TextSource archive, String shown) throws IOException {
    IOUnaryOperator<InputStream> unpacker = unpacker(shown);
    return new ArchiveStream(
        shown,
        archive.open(offset, offset + packedBytes),
        packed -> verified(unpacker.apply(new BufferedInputStream(packed, 32 << 10))));
  }

  private IOUnaryOperator<InputStream> unpacker(String shown) {
    if (encrypted) {
      throw BadInputException.about(shown, "has a password; unpack it first");
    }
    return switch (requireNonNullElse(ZipMethod.getMethodByCode(method), ZipMethod.UNKNOWN)) {
      case STORED -> packed -> packed;
      case DEFLATED ->
          packed -> {
            DeflateParameters bare = new DeflateParameters();
            bare.setWithZlibHeader(false);
            return new DeflateCompressorInputStream(packed, bare);
          };
      case ENHANCED_DEFLATED -> Deflate64CompressorInputStream::new;
      case BZIP2 -> BZip2CompressorInputStream::new;
      case ZSTD -> Zstandard::decompress;
      case XZ -> Xz::decompress;
      default ->
          throw BadInputException.about(
              shown,
              "is packed with zip's method "
                  + method
                  + ", which Tenon does not read; unpack it first");
    };
  }

  private InputStream verified(InputStream unpacked) {
    return new BulkInputStream(unpacked) {
      private final CRC32 checksum = new CRC32();
      private long seen;

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        checksum.update(into, offset, Math.max(count, 0));
        seen += Math.max(count, 0);
        if ((count < 0 || seen >= bytes) && (seen != bytes || checksum.getValue() != crc)) {
          throw new IOException("its length or checksum is wrong");
        }
        return count;
      }
    };
  }
}
