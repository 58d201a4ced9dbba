package io.tenon.key;

import io.tenon.format.ByteSink;
import io.tenon.format.Phrases;
import io.tenon.format.Slice;
import io.tenon.format.UsageException;
import java.text.Collator;
import java.util.List;
import java.util.Locale;

/** Text in the order of a language's dictionary. */
final class CollatedCodec implements ValueCodec {
  private final TextCodec text = new TextCodec(TextCodec.Form.COMPOSED);
  private final Collator collator;

  CollatedCodec(String tag) {
    collator = Collator.getInstance(locale(tag));
    collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
  }

  private static Locale locale(String tag) {
    return Locale.forLanguageTag(tag.strip().replace('_', '-'));
  }

  static void check(String tag) {
    if (!List.of(Locale.getISOLanguages()).contains(locale(tag).getLanguage())) {
      throw new UsageException(
          "locale("
              + Phrases.visible(tag)
              + ") names no language; use a tag such as de, sv or pt-BR");
    }
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    Slice normal = text.normal(value);
    out.put(TEXT_TAG);
    for (byte b : collator.getCollationKey(normal.toString()).toByteArray()) {
      if (b == 0 || b == 1) {
        out.put(1);
        out.put(b + 1);
      } else {
        out.put(b);
      }
    }
    out.put(0);
    // Collation differs between Java releases. With this, which keys are equal does not.
    TextCodec.putTerminated(normal, out);
    return true;
  }

  @Override
  public boolean spell(Slice value, ByteSink out) {
    return text.spell(value, out);
  }
}
