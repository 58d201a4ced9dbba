package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;

/** Text by UTF-16 code unit, in which U+E000 to U+FFFF come after the supplementary characters. */
public final class Utf16Codec extends TextCodec {
  public Utf16Codec() {
    super(Form.AS_WRITTEN);
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    int start = out.length();
    super.encode(value, out);
    byte[] bytes = out.bytes();
    // Those start with EE or EF in UTF-8, the others with up to F4, and each byte has gained one.
    for (int at = Swar.skipAscii(bytes, start, out.length()); at < out.length(); at++) {
      if (bytes[at] == (byte) 0xEF || bytes[at] == (byte) 0xF0) {
        bytes[at] = (byte) (bytes[at] + 7);
      }
    }
    return true;
  }
}
