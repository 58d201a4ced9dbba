package io.tenon.key;

import io.tenon.format.ByteSink;
import io.tenon.format.Slice;

/** For keys whose column nobody has seen: plain numbers by value, then everything else as text. */
final class NumbersFirstCodec implements ValueCodec {
  private final ValueCodec numbers;
  private final boolean breaksTies;
  private final TextCodec text = new TextCodec(TextCodec.Form.COMPOSED);

  NumbersFirstCodec(ValueCodec numbers, boolean breaksTies) {
    this.numbers = numbers;
    this.breaksTies = breaksTies;
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    return (numbers.encode(value, out) && !breaksTies) || text.encode(value, out);
  }

  @Override
  public boolean spell(Slice value, ByteSink out) {
    return numbers.spell(value, out) || text.spell(value, out);
  }
}
