package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;

/**
 * For keys whose column nobody has seen: plain numbers by value, then everything else as text. Such
 * keys only order rows, and are never hashed.
 */
public final class NumbersFirstCodec extends TextCodec {
  private final ValueCodec numbers;
  private final boolean breaksTies;

  public NumbersFirstCodec(ValueCodec numbers, boolean breaksTies) {
    super(Form.COMPOSED);
    this.numbers = numbers;
    this.breaksTies = breaksTies;
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    return (numbers.encode(value, out) && !breaksTies) || super.encode(value, out);
  }
}
