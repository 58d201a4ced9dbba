package io.tenon.key;

import io.tenon.format.ByteSink;
import io.tenon.format.Slice;

/** An untyped sort key: numbers or dates by value, then everything else as text. */
final class LenientCodec implements ValueCodec {
  private final ValueCodec typed;
  private final Reading.Strays strays;
  private final TextCodec text = new TextCodec(TextCodec.Form.COMPOSED);
  private final NumberTest numbers = new NumberTest();

  LenientCodec(ValueCodec typed, Reading.Strays strays) {
    this.typed = typed;
    this.strays = strays;
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    if (typed.encode(value, out)) {
      return strays != Reading.Strays.TEXT_AND_TIES || text.encode(value, out);
    }
    return isText(value) && text.encode(value, out);
  }

  @Override
  public boolean spell(Slice value, ByteSink out) {
    return typed.spell(value, out) || (isText(value) && text.spell(value, out));
  }

  private boolean isText(Slice value) {
    if (strays != Reading.Strays.WORDS_ONLY) {
      return true;
    }
    String word = value.toString();
    return !numbers.isNumber(word) && !DateSpellings.looksLikeDate(word);
  }

  @Override
  public String refusal() {
    return typed.refusal() + "; to compare the column as text, add :text to the key";
  }
}
