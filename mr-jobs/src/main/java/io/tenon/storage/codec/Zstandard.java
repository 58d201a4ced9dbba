package io.tenon.storage.codec;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdIOException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import com.github.luben.zstd.util.Native;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** This codec has a class of its own, so that its library is loaded only when it is used. */
public final class Zstandard {
  /** This level is about twice as fast as the default. */
  private static final int QUICK_LEVEL = -1;

  /** Every decoder takes windows of up to 128 MB. {@code zstd --long} makes them up to 2 GB. */
  private static final int USUAL_WINDOW_LOG = 27;

  private static final int MAX_WINDOW_LOG = 31;
  private static final boolean USABLE = loads();

  private Zstandard() {}

  private static boolean loads() {
    try {
      Native.load();
      return true;
    } catch (RuntimeException | LinkageError e) {
      return false;
    }
  }

  /** Whether its native library loads here. */
  public static boolean isUsable() {
    return USABLE;
  }

  /** Returns how many bytes it has put into the array, from {@code at} on. */
  public static int compress(byte[] bytes, int from, int length, byte[] into, int at) {
    return (int)
        Zstd.compressByteArray(into, at, into.length - at, bytes, from, length, QUICK_LEVEL);
  }

  /** Returns how many bytes it has unpacked. */
  public static long decompress(byte[] packed, int packedLength, byte[] into, int at, int length) {
    return Zstd.decompressByteArray(into, at, length, packed, 0, packedLength);
  }

  static OutputStream compress(OutputStream file) throws IOException {
    return new ZstdOutputStreamNoFinalizer(file).setChecksum(true);
  }

  /** The decoder's window lies outside the heap, and may be about half as large as the heap. */
  static InputStream decompress(InputStream file) throws IOException {
    long allowedBytes = Runtime.getRuntime().maxMemory() / 20 * 11;
    int windowLog =
        Math.max(
            Math.min(Long.SIZE - 1 - Long.numberOfLeadingZeros(allowedBytes), MAX_WINDOW_LOG),
            USUAL_WINDOW_LOG);
    return new ProxyInputStream(new ZstdInputStreamNoFinalizer(file).setLongMax(windowLog)) {
      @Override
      protected void handleIOException(IOException e) throws IOException {
        if (e instanceof ZstdIOException refusal
            && refusal.getErrorCode() == Zstd.errFrameParameterWindowTooLarge()) {
          throw new ArchiveStream.PastLimit(
              "was packed with a zstd window of more than "
                  + Messages.size(1L << windowLog)
                  + "; raise --memory to twice the window, or unpack it first");
        }
        throw e;
      }
    };
  }
}
