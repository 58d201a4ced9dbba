package io.tenon.parquet;

import io.tenon.bytes.Slice;
import io.tenon.spec.UsageException;
import java.io.IOException;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/** Snappy without Hadoop's framing, through the library that Hadoop brings. */
public final class SnappyPages {
  private static final boolean USABLE = loads();

  private SnappyPages() {}

  private static boolean loads() {
    try {
      return Snappy.maxCompressedLength(1) > 0;
    } catch (SnappyError | LinkageError e) {
      return false;
    }
  }

  private static void requireUsable() {
    if (!USABLE) {
      throw new UsageException(
          "Parquet needs the codec snappy, whose library does not load here; set TMPDIR to a folder"
              + " that can be written and is not mounted noexec");
    }
  }

  public static int maxPackedBytes(int bytes) {
    requireUsable();
    return Snappy.maxCompressedLength(bytes);
  }

  /** Returns the packed length. The array must have room for {@link #maxPackedBytes}. */
  public static int pack(Slice page, byte[] into) throws IOException {
    return Snappy.compress(page.bytes(), page.from(), page.length(), into, 0);
  }

  /** Returns the unpacked length, or 0 if the page is damaged or has another length. */
  public static int unpack(byte[] packed, int packedBytes, byte[] into, int at, int length) {
    requireUsable();
    try {
      // Without this check, the library could write past the array's end.
      return Snappy.uncompressedLength(packed, 0, packedBytes) == length
          ? Snappy.uncompress(packed, 0, packedBytes, into, at)
          : 0;
    } catch (IOException damaged) {
      return 0;
    }
  }
}
