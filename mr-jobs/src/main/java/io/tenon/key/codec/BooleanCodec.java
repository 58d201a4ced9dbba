package io.tenon.key.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** False before true. */
public final class BooleanCodec implements ValueCodec {
  private static final List<byte[]> FALSE = words("false", "f", "no", "n", "0");
  private static final List<byte[]> TRUE = words("true", "t", "yes", "y", "1");

  private final TextCodec folding = new TextCodec(TextCodec.Form.FOLDED);

  private static List<byte[]> words(String... words) {
    return Stream.of(words).map(word -> word.getBytes(UTF_8)).toList();
  }

  private @Nullable List<byte[]> wordsOf(Slice value) {
    Slice word = folding.normal(value);
    for (int i = 0; i < TRUE.size(); i++) {
      if (word.contentEquals(TRUE.get(i))) {
        return TRUE;
      }
      if (word.contentEquals(FALSE.get(i))) {
        return FALSE;
      }
    }
    return null;
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    // "false" sorts before "true", and neither is a prefix of the other.
    return writeCanonical(value, out);
  }

  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    List<byte[]> words = wordsOf(value);
    if (words != null) {
      out.put(words.get(0));
    }
    return words != null;
  }

  @Override
  public String refusal() {
    return "is not a boolean (true, false, yes, no, t, f, y, n, 1 or 0)";
  }
}
