package io.tenon.key;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Row;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.TextCodec;
import io.tenon.key.codec.ValueCodec;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Turns the key columns of a row into bytes that compare with memcmp. One for each thread. */
public final class KeyEncoder {
  /** UTF-8 has no such byte. */
  private static final byte VALUE_END = (byte) 0xFF;

  private static final int NULL_FIRST = 0x00;
  private static final int NULL_LAST = 0xFF;

  private final Key.Part[] parts;
  private final ValueCodec[] codecs;
  private final KeyType[] types;
  private final NullMatcher nulls;
  private final TextCodec words = new TextCodec(TextCodec.Form.COMPOSED);
  private final ByteSink out = new ByteSink();
  private final int[] ends;
  private int firstNull;

  public KeyEncoder(Key key) {
    parts = key.parts().toArray(new Key.Part[0]);
    codecs = new ValueCodec[parts.length];
    types = new KeyType[parts.length];
    ends = new int[parts.length];
    firstNull = parts.length;
    for (int i = 0; i < parts.length; i++) {
      types[i] = parts[i].format().type();
      // A diff may compare tens of thousands of columns as they are written.
      boolean shares = i > 0 && types[i] == KeyType.ALPHA && types[i - 1] == KeyType.ALPHA;
      codecs[i] = shares ? codecs[i - 1] : parts[i].format().newCodec();
    }
    nulls = new NullMatcher(key.nulls());
  }

  /** The key's bytes, valid until the next call. Throws {@link BadValueException}. */
  public Slice encode(Row row) {
    clear();
    for (int part = 0; part < parts.length; part++) {
      append(part, row.value(parts[part].column()));
      ends[part] = out.length();
    }
    return out.slice();
  }

  /** The same, for values that are not in a file's row. */
  public Slice encode(List<String> row) {
    clear();
    for (int part = 0; part < parts.length; part++) {
      append(part, Slice.of(row.get(parts[part].column())));
    }
    return out.slice();
  }

  /**
   * The text that is hashed to choose a part: each value in the one spelling that equal values
   * share, a null as nothing, and a zero byte between them. Stored partitions depend on it, so in
   * text {@code \N} stands for itself unless {@code --null} names it.
   */
  public Slice canonicalText(Row row) {
    clear();
    for (int part = 0; part < parts.length; part++) {
      appendSpelling(part, row.value(parts[part].column()));
    }
    return out.slice();
  }

  /** The same, for values that are not in a file's row. */
  public Slice canonicalText(List<String> row) {
    clear();
    for (int part = 0; part < parts.length; part++) {
      appendSpelling(part, Slice.of(row.get(parts[part].column())));
    }
    return out.slice();
  }

  /** Each value in that spelling, any null as nothing, and {@link #VALUE_END} after each. */
  public Slice canonicalValues(IntFunction<Slice> row) {
    clear();
    for (int part = 0; part < parts.length; part++) {
      Slice value = row.apply(parts[part].column());
      if (!isNull(part, value)) {
        appendCanonical(part, value);
      }
      out.put(VALUE_END);
    }
    return out.slice();
  }

  public Slice canonicalValues(Row row) {
    return canonicalValues(row::value);
  }

  /**
   * Where the value ends that starts here among {@link #canonicalValues}. The next is one further.
   */
  public static int endOfValue(byte[] values, int start) {
    int end = start;
    while (values[end] != VALUE_END) {
      end++;
    }
    return end;
  }

  /** Null in place of an exception, for samples, whose bad rows the job will report. */
  public @Nullable Slice tryCanonicalText(List<String> row) {
    try {
      return canonicalText(row);
    } catch (BadValueException e) {
      return null;
    }
  }

  /** The result of the last call. */
  public Slice key() {
    return out.slice();
  }

  /** Whether a part of the last key was null. */
  public boolean hasNull() {
    return firstNull < parts.length;
  }

  /** The same, of its first parts. */
  public boolean hasNullIn(int partCount) {
    return firstNull < partCount;
  }

  /** How many bytes those parts take, in the last key of a file's row. */
  public int lengthOf(int partCount) {
    return partCount == 0 ? 0 : ends[partCount - 1];
  }

  private void clear() {
    out.clear();
    firstNull = parts.length;
  }

  private void append(int part, Slice value) {
    int start = out.length();
    if (isNull(part, value) || !codecs[part].encode(value, out)) {
      appendMissing(part, value);
    } else if (parts[part].descending()) {
      out.invertFrom(start);
    }
  }

  /**
   * Where words may stand for a missing value, a second byte puts them on the nulls' inner side.
   */
  private void appendMissing(int part, Slice value) {
    int end = parts[part].nullsFirst() ? NULL_FIRST : NULL_LAST;
    out.put(end);
    if (!nulls.isNull(value)) {
      requireWord(part, value);
      int start = out.length();
      words.encode(value, out);
      if (parts[part].descending()) {
        out.invertFrom(start);
      }
    } else if (parts[part].format().fallback() == ValueFormat.Fallback.WORDS) {
      out.put(end);
    }
  }

  private void appendSpelling(int part, Slice value) {
    if (part > 0) {
      out.put(0);
    }
    if (!isNull(part, value)
        || (parts[part].format().type().isText() && !nulls.isEmptyOrGiven(value))) {
      appendCanonical(part, value);
    }
  }

  private void appendCanonical(int part, Slice value) {
    if (!codecs[part].writeCanonical(value, out)) {
      requireWord(part, value);
      words.writeCanonical(value, out);
    }
  }

  private void requireWord(int part, Slice value) {
    if (parts[part].format().fallback() != ValueFormat.Fallback.WORDS
        || !SpellingDetector.isWord(value)) {
      throw refusal(parts[part], value, codecs[part].refusal(), codecs[part].advice());
    }
  }

  private boolean isNull(int part, Slice value) {
    KeyType type = types[part];
    boolean isNull =
        type == KeyType.UTF16
            ? nulls.isEmptyOrGiven(value)
            : nulls.isNull(type == KeyType.ALPHA ? value : value.trim());
    if (isNull) {
      firstNull = Math.min(firstNull, part);
    }
    return isNull;
  }

  static BadValueException refusal(Key.Part part, Slice value, String why, String advice) {
    return new BadValueException(
        Messages.quote(value.toString()) + " in column " + Messages.quote(part.name()) + " " + why,
        advice);
  }
}
