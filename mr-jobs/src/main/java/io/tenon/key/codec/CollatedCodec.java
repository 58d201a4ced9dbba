package io.tenon.key.codec;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RawCollationKey;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.List;
import java.util.Locale;

/** Text in the order of a language's dictionary. It is the only codec that loads ICU. */
public final class CollatedCodec extends TextCodec {
  private final Collator collator;
  private final RawCollationKey key = new RawCollationKey();

  public CollatedCodec(String tag) {
    super(Form.COMPOSED);
    collator = Collator.getInstance(locale(tag));
    collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
  }

  private static Locale locale(String tag) {
    return Locale.forLanguageTag(tag.strip().replace('_', '-'));
  }

  public static void check(String tag) {
    if (!List.of(Locale.getISOLanguages()).contains(locale(tag).getLanguage())) {
      throw new UsageException(
          "locale(%s) names no language; use a tag such as de, sv or pt-BR"
              .formatted(Messages.visible(tag)));
    }
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    Slice normal = normal(value);
    out.put(TEXT_TAG);
    // A collation key has one zero byte, at its end.
    collator.getRawCollationKey(normal.toString(), key);
    out.put(key.bytes, 0, key.size);
    // A collator passes over some characters. With this, only equal text makes equal keys.
    putTerminated(normal, out);
    return true;
  }
}
