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

/** Writes UTF-8, which must come in whole characters, in another encoding. Nothing is replaced. */
final class EncodingStream extends FilterOutputStream {
  private final CharsetEncoder encoder;

  EncodingStream(OutputStream out, Charset charset) {
    super(out);
    encoder = charset.newEncoder();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    CharBuffer text = UTF_8.decode(ByteBuffer.wrap(bytes, offset, length));
    try {
      ByteBuffer encoded = encoder.encode(text);
      out.write(encoded.array(), encoded.arrayOffset(), encoded.limit());
    } catch (CharacterCodingException e) {
      throw new BadInputException(
          "--out-encoding %s has no %s, in %s; choose an encoding such as UTF-8"
              .formatted(
                  encoder.charset().name(),
                  Messages.quote(Character.toString(Character.codePointAt(text, 0))),
                  Messages.quote(text.toString().lines().findFirst().orElse(""))));
    }
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }
}
