package io.tenon.key;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.FieldValues;
import io.tenon.format.VisibleText;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.SpreadsheetGuard;
import io.tenon.key.codec.TextCodec;
import io.tenon.key.codec.ValueCodec;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.KeyType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the key columns of a row into bytes that compare with memcmp. One for each thread. */
public final class KeyEncoder {
  /** UTF-8 has no such byte. */
  private static final byte VALUE_END = (byte) 0xFF;

  private static final int NULL_FIRST = 0x00;
  private static final int NULL_LAST = 0xFF;

  /** A key ends in this byte if, and only if, it {@link #holdsPlaceholder}. */
  static final int PLACEHOLDER_MARK = 1;

  private final Key.Part[] parts;
  private final ValueCodec[] codecs;
  private final KeyType[] types;
  private final NullMatcher nulls;

  /** Whether {@code \N} can be a string, whose canonical text no null may share. */
  private final boolean isOnlyBare;

  private final TextCodec words = new TextCodec(TextCodec.Form.COMPOSED);
  private final ByteSink out = new ByteSink();
  private final VisibleText visible = new VisibleText();
  private final int[] ends;

  /** The parts of the last key that were null, and those that held a placeholder. */
  private final int[] nullParts;

  private final int[] placeholderParts;
  private int nullCount;
  private int placeholderCount;

  public KeyEncoder(Key key) {
    parts = key.parts().toArray(new Key.Part[0]);
    codecs = new ValueCodec[parts.length];
    types = new KeyType[parts.length];
    ends = new int[parts.length];
    nullParts = new int[parts.length];
    placeholderParts = new int[parts.length];
    for (int i = 0; i < parts.length; i++) {
      types[i] = parts[i].format().type();
      // A diff may compare tens of thousands of columns as they are written.
      boolean shares = i > 0 && types[i] == KeyType.ALPHA && types[i - 1] == KeyType.ALPHA;
      codecs[i] = shares ? codecs[i - 1] : parts[i].format().newCodec();
    }
    nulls = new NullMatcher(key.nulls());
    isOnlyBare = key.nulls().isOnlyBare();
  }

  /** The key's bytes, valid until the next call. Throws {@link BadValueException}. */
  public Slice encode(FieldValues row) {
    clear();
    for (int part = 0; part < parts.length; part++) {
      append(part, row);
      ends[part] = out.length();
    }
    // No key is a prefix of another, so a further byte changes no order.
    if (placeholderCount > 0 || holdsPlaceholder(out.slice())) {
      out.put(placeholderCount > 0 ? PLACEHOLDER_MARK : 0);
    }
    return out.slice();
  }

  /** Whether a part of this encoded key has no type, and is one of the {@link Placeholders}. */
  public static boolean holdsPlaceholder(Slice key) {
    return !key.isEmpty() && key.bytes()[key.to() - 1] == PLACEHOLDER_MARK;
  }

  /**
   * The text that is hashed to choose a part: each value in the one spelling that equal values
   * share, a null as nothing, and a zero byte between them. Stored partitions depend on it, so in
   * text {@code \N} stands for itself unless {@code --null} names it.
   */
  public Slice canonicalText(FieldValues row) {
    clear();
    for (int part = 0; part < parts.length; part++) {
      appendCanonical(part, row);
    }
    return out.slice();
  }

  /**
   * Each value in its canonical spelling, with its currency if that counts, any null as nothing,
   * and {@link #VALUE_END} after each.
   */
  public Slice canonicalValues(FieldValues row) {
    clear();
    for (int part = 0; part < parts.length; part++) {
      Slice value = compared(part, row);
      if (!isNull(part, value, row) && !codecs[part].writeDistinct(value, out)) {
        throw refusal(part, value);
      }
      out.put(VALUE_END);
    }
    return out.slice();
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

  /** The canonical text, or null for a bad row: in a sample, that is left to the job to report. */
  public @Nullable Slice tryCanonicalText(List<String> row) {
    try {
      return canonicalText(FieldValues.of(row));
    } catch (BadValueException e) {
      return null;
    }
  }

  /** The bytes that were last encoded, or the canonical text that was last written. */
  public Slice key() {
    return out.slice();
  }

  /** Whether a part of the last key was null. */
  public boolean hasNull() {
    return nullCount > 0;
  }

  /** Whether this part was missing in the last key. */
  public boolean isNull(int part) {
    int first = out.bytes()[lengthOf(part)] & 0xFF;
    return first == NULL_FIRST || first == NULL_LAST;
  }

  /** Whether there are parts in this range, and all were null in the last key. */
  public boolean isAllNull(int from, int to) {
    return from < to && countBetween(from, to, nullParts, nullCount) == to - from;
  }

  /** Whether a part in this range has no type, and held one of the {@link Placeholders}. */
  public boolean hasPlaceholder(int from, int to) {
    return countBetween(from, to, placeholderParts, placeholderCount) > 0;
  }

  private static int countBetween(int from, int to, int[] listed, int length) {
    int count = 0;
    for (int i = 0; i < length; i++) {
      count += listed[i] >= from && listed[i] < to ? 1 : 0;
    }
    return count;
  }

  public int partCount() {
    return parts.length;
  }

  /** How many bytes its first parts take, in the last key. */
  public int lengthOf(int partCount) {
    return partCount == 0 ? 0 : ends[partCount - 1];
  }

  private void clear() {
    out.clear();
    nullCount = 0;
    placeholderCount = 0;
  }

  private void append(int part, FieldValues row) {
    Slice value = compared(part, row);
    int start = out.length();
    boolean missing = isNull(part, value, row);
    if (!missing && parts[part].untyped() && Placeholders.includes(value)) {
      placeholderParts[placeholderCount++] = part;
    }
    if (missing || !codecs[part].encode(value, out)) {
      appendMissing(part, value);
    } else if (parts[part].spec().descending()) {
      out.invertFrom(start);
    }
  }

  /**
   * Where words may stand for a missing value, a second byte puts them on the nulls' inner side.
   */
  private void appendMissing(int part, Slice value) {
    int end = parts[part].spec().nullsFirst() ? NULL_FIRST : NULL_LAST;
    out.put(end);
    if (!nulls.isNull(value)) {
      if (parts[part].format().fallback() != ValueFormat.Fallback.WORDS
          || !SpellingDetector.isWord(value)) {
        throw refusal(part, value);
      }
      int start = out.length();
      words.encode(value, out);
      if (parts[part].spec().descending()) {
        out.invertFrom(start);
      }
    } else if (parts[part].format().fallback() == ValueFormat.Fallback.WORDS) {
      out.put(end);
    }
  }

  private void appendCanonical(int part, FieldValues row) {
    if (part > 0) {
      out.put(0);
    }
    Slice value = compared(part, row);
    boolean isWritten =
        !isNull(part, value, row)
            || (types[part].isText() && !isOnlyBare && !nulls.isEmptyOrGiven(value));
    if (isWritten && !codecs[part].writeCanonical(value, out)) {
      throw refusal(part, value);
    }
  }

  /** What the part's type looks at. The field itself may be narrowed to that. */
  private Slice compared(int part, FieldValues row) {
    Slice field = row.value(parts[part].column());
    KeyType type = types[part];
    if (type == KeyType.LOOSE) {
      return SpreadsheetGuard.strip(visible.of(field));
    }
    return type == KeyType.ALPHA || type == KeyType.UTF16 ? field : field.trim();
  }

  private boolean isNull(int part, Slice value, FieldValues row) {
    boolean isNull =
        types[part] == KeyType.UTF16
            ? nulls.isEmptyOrGiven(value)
            : nulls.isNull(value) && !isProtected(part, value, row);
    if (isNull) {
      nullParts[nullCount++] = part;
    }
    return isNull;
  }

  private boolean isProtected(int part, Slice value, FieldValues row) {
    if (value.isEmpty() || !parts[part].format().takesAnyText()) {
      return false;
    }
    byte[] bytes = value.bytes();
    int from = value.from();
    int to = value.to();
    boolean isProtected = nulls.isProtected(row, parts[part].column());
    value.set(bytes, from, to);
    return isProtected;
  }

  private BadValueException refusal(int part, Slice value) {
    return parts[part].refusal(value, codecs[part].refusal());
  }
}
