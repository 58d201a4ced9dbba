package io.tenon.storage.codec;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.tukaani.xz.XZInputStream;

/** This codec has a class of its own, so that its library is loaded only when it is used. */
final class Xz {
  private Xz() {}

  static InputStream decompress(InputStream file) throws IOException {
    return new XZInputStream(new BufferedInputStream(file));
  }
}
