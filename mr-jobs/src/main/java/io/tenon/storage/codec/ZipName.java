package io.tenon.storage.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Utf8;
import java.util.HexFormat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * The name of a zip's member. Windows writes it in a code page that the archive does not name, so
 * what is not UTF-8 is never guessed at: each such byte is spelled by its number.
 */
public final class ZipName {
  /** Comes before the two hexadecimal digits of such a byte. */
  public static final String UNKNOWN = "\uFFFD";

  /** In Japanese and Chinese, this byte can be the second half of a character. */
  public static final String MAYBE_BACKSLASH = UNKNOWN + "5C";

  private ZipName() {}

  /** The entry's name, with slashes between its folders. */
  static String of(ZipArchiveEntry entry) {
    if (entry.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD) {
      return entry.getName().replace('\\', '/');
    }
    byte[] raw = entry.getRawName();
    if (Utf8.firstInvalid(raw, 0, raw.length) < 0) {
      return new String(raw, UTF_8).replace('\\', '/');
    }
    StringBuilder name = new StringBuilder();
    for (int at = 0; at < raw.length; at++) {
      if (raw[at] < 0 || (raw[at] == '\\' && at > 0 && raw[at - 1] < 0)) {
        name.append(UNKNOWN).append(HexFormat.of().withUpperCase().toHexDigits(raw[at]));
      } else {
        name.append(raw[at] == '\\' ? '/' : (char) raw[at]);
      }
    }
    return name.toString();
  }
}
