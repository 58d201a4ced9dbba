package io.tenon.storage.codec;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import com.github.luben.zstd.util.Native;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Apart, so that its library is loaded only when it is used. */
public final class Zstandard {
  /** About twice as fast as the default. */
  private static final int QUICK_LEVEL = -1;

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

  public static void decompress(byte[] packed, int packedLength, byte[] into, int at, int length) {
    Zstd.decompressByteArray(into, at, length, packed, 0, packedLength);
  }

  static OutputStream compress(OutputStream file) throws IOException {
    return new ZstdOutputStreamNoFinalizer(file).setChecksum(true);
  }

  static InputStream decompress(InputStream file) throws IOException {
    return new ZstdInputStreamNoFinalizer(file);
  }
}
