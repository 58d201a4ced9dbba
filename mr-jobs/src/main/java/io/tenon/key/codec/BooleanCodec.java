package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Words;
import io.tenon.format.BadValueException;
import java.util.List;

/** False before true. */
public final class BooleanCodec implements ValueCodec {
  /** True and false take turns, and the first two are their canonical texts. */
  private static final Words WORDS =
      new Words(List.of("true", "false", "t", "f", "yes", "no", "y", "n", "1", "0"));

  private final TextCodec folding = new TextCodec(TextCodec.Form.FOLDED);

  @Override
  public boolean encode(Slice value, ByteSink out) {
    // "false" sorts before "true", and neither is a prefix of the other.
    return writeCanonical(value, out);
  }

  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    int word = WORDS.indexOf(folding.normal(value));
    if (word >= 0) {
      out.put(WORDS.get(word % 2));
    }
    return word >= 0;
  }

  @Override
  public BadValueException refusal() {
    return new BadValueException("is not a boolean (true, false, yes, no, t, f, y, n, 1 or 0)");
  }
}
