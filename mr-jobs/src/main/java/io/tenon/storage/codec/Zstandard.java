package io.tenon.storage.codec;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Apart, so that its library is loaded only when it is used. */
final class Zstandard {
  private Zstandard() {}

  static OutputStream compress(OutputStream file) throws IOException {
    return new ZstdOutputStreamNoFinalizer(file).setChecksum(true);
  }

  static InputStream decompress(InputStream file) throws IOException {
    return new ZstdInputStreamNoFinalizer(file);
  }
}
