package io.tenon.output.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.BitSet;

/** Writes UTF-8, which must come in whole characters, in another encoding. Nothing is replaced. */
final class EncodingStream extends FilterOutputStream {
  /** These encodings give no two characters the same bytes, so their text needs no check. */
  private static final String EXACT_ENCODINGS = "UTF-.*|US-ASCII|ISO-8859-\\d+|windows-125\\d";

  /** Japanese encodings have these two where ASCII has the backslash and the tilde. */
  private static final String YEN_AND_OVERLINE = "\u00A5\u203E";

  private final CharsetEncoder encoder;
  private final boolean maySubstitute;
  private final BitSet checkedCodePoints = new BitSet();

  EncodingStream(OutputStream out, Charset charset) {
    super(out);
    encoder = charset.newEncoder();
    maySubstitute = !charset.name().matches(EXACT_ENCODINGS);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    CharBuffer text = UTF_8.decode(ByteBuffer.wrap(bytes, offset, length));
    if (maySubstitute) {
      refuseSubstitutes(text);
    }
    try {
      ByteBuffer encoded = encoder.encode(text);
      out.write(encoded.array(), encoded.arrayOffset(), encoded.limit());
    } catch (CharacterCodingException e) {
      throw lacksFirstOf(text);
    }
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  /**
   * Some of Java's encoders write a similar character for one that they lack, and report nothing.
   * In EBCDIC, U+0085 would become a line break and split its row.
   */
  private void refuseSubstitutes(CharBuffer text) {
    char[] chars = text.array();
    for (int at = 0; at < text.limit(); ) {
      int codePoint = Character.codePointAt(chars, at, text.limit());
      if (!checkedCodePoints.get(codePoint)) {
        if (isSubstituted(Character.toString(codePoint))) {
          throw lacksFirstOf(text.position(at));
        }
        checkedCodePoints.set(codePoint);
      }
      at += Character.charCount(codePoint);
    }
  }

  private boolean isSubstituted(String character) {
    Charset charset = encoder.charset();
    return !YEN_AND_OVERLINE.contains(character)
        && encoder.canEncode(character)
        && !new String(character.getBytes(charset), charset).equals(character);
  }

  private BadInputException lacksFirstOf(CharBuffer text) {
    return new BadInputException(
        "--out-encoding %s has no %s, in %s; choose an encoding such as UTF-8"
            .formatted(
                encoder.charset().name(),
                Messages.quote(Character.toString(Character.codePointAt(text, 0))),
                Messages.quote(text.toString().lines().findFirst().orElse(""))));
  }
}
