package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;

/** For keys whose column nobody has seen: plain numbers by value, then everything else as text. */
public final class NumbersFirstCodec implements ValueCodec {
  private final ValueCodec numbers;
  private final boolean breaksTies;
  private final TextCodec text = new TextCodec(TextCodec.Form.COMPOSED);

  public NumbersFirstCodec(ValueCodec numbers, boolean breaksTies) {
    this.numbers = numbers;
    this.breaksTies = breaksTies;
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    return (numbers.encode(value, out) && !breaksTies) || text.encode(value, out);
  }

  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    return numbers.writeCanonical(value, out) || text.writeCanonical(value, out);
  }
}
