package io.tenon.key.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import java.util.stream.Stream;

/** False before true. */
public final class BooleanCodec implements ValueCodec {
  /** True and false take turns, and the first two are their canonical texts. */
  private static final byte[][] WORDS =
      Stream.of("true", "false", "t", "f", "yes", "no", "y", "n", "1", "0")
          .map(word -> word.getBytes(UTF_8))
          .toArray(byte[][]::new);

  private final TextCodec folding = new TextCodec(TextCodec.Form.FOLDED);

  @Override
  public boolean encode(Slice value, ByteSink out) {
    // "false" sorts before "true", and neither is a prefix of the other.
    return writeCanonical(value, out);
  }

  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    Slice word = folding.normal(value);
    for (int i = 0; i < WORDS.length; i++) {
      if (word.contentEquals(WORDS[i])) {
        out.put(WORDS[i % 2]);
        return true;
      }
    }
    return false;
  }

  @Override
  public String refusal() {
    return "is not a boolean (true, false, yes, no, t, f, y, n, 1 or 0)";
  }
}
