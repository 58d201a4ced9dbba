package io.tenon.format;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The scanner's current record: where its fields lie in the buffer. Quotes and escapes are taken
 * off a field only when its value is asked for. Everything is valid until the next record.
 */
public final class Row implements FieldValues {
  public static final int MAX_FIELDS = 65_536;

  private static final int ESCAPED_NULL_BYTES = 3;

  private final Unquoter unquoter;
  private final Slice slice = new Slice();

  /** The bounds of a record that is not {@link PlainRecords plain}, or has been changed. */
  private int[] own = new int[0];

  private int[] spare = new int[0];

  byte[] bytes = new byte[0];

  /** For each field, the place before it and the place after it. Neighbours may share one. */
  int[] bounds = own;

  private int firstBound;
  private int boundsPerField;

  int size;
  int rawStart;
  int textStart;
  int rawEnd;
  Defect defect = Defect.NONE;

  /** Some field may have quotes or escapes to take off. */
  boolean decorated;

  /** More may have to come off a field than a quote at each end. */
  boolean mayHoldEscapes;

  /** The fields stand in order, one delimiter apart, and have no escapes. */
  boolean regular;

  boolean comment;
  boolean mayQuoteLineBreak;

  /** Holds the line of fixed-width text that the fields were cut from; else null. */
  byte @Nullable [] line;

  int lineStart;
  int lineEnd;

  Row(Unquoter unquoter) {
    this.unquoter = unquoter;
  }

  public int size() {
    return size;
  }

  public Defect defect() {
    return defect;
  }

  /** The record without a byte-order mark. The slice is shared. */
  public Slice text() {
    return line != null ? raw() : slice.set(bytes, textStart, rawEnd);
  }

  /** Whether it starts with the dialect's comment prefix. Such a record counts as blank. */
  public boolean isComment() {
    return comment;
  }

  /** Whether a line ends inside a quoted field. */
  public boolean quotesLineBreak() {
    return mayQuoteLineBreak && (boundsPerField > 1 || holds((byte) '\n') || holds((byte) '\r'));
  }

  private boolean holds(byte target) {
    return Swar.indexOf(bytes, rawStart, rawEnd, target) < rawEnd;
  }

  int start(int field) {
    return bounds[firstBound + field * boundsPerField] + 1;
  }

  int end(int field) {
    return bounds[firstBound + field * boundsPerField + 1];
  }

  /** A field as the file has it, with its quotes. The slice is shared. */
  public Slice rawField(int field) {
    return slice.set(bytes, start(field), end(field));
  }

  /**
   * For a quick look at a field: the first byte of its raw text, from 0 to 255, or 0 if it is
   * empty. A quote is passed over where the value plainly starts after it.
   */
  public int firstByte(int field) {
    int start = start(field);
    int first = start < end(field) ? bytes[start] & 0xFF : 0;
    return decorated && regular && first == unquoter.quoteByte && bytes[start + 1] > ' '
        ? bytes[start + 1]
        : first;
  }

  /** The record as the file has it, without its separator. The slice is shared. */
  public Slice raw() {
    return line != null ? slice.set(line, lineStart, lineEnd) : slice.set(bytes, rawStart, rawEnd);
  }

  @Override
  public Slice value(int field) {
    int start = start(field);
    int end = end(field);
    if (!decorated) {
      return slice.set(bytes, start, end);
    }
    if (mayHoldEscapes) {
      return unquoter.unquote(slice.set(bytes, start, end));
    }
    int quotes = start < end && bytes[start] == unquoter.quoteByte ? 1 : 0;
    return slice.set(bytes, start + quotes, end - quotes);
  }

  /** Whether every value is as the file spells it. */
  public boolean isPlain() {
    return !decorated || (boundsPerField == 1 && !holds((byte) unquoter.quoteByte));
  }

  /** Whether it is one of the {@link PlainRecords}, and has not been changed. */
  public boolean isPlainRecord() {
    return boundsPerField == 1 && end(size - 1) == rawEnd;
  }

  /** Tells {@code ""} from an empty field. */
  public boolean isQuoted(int field) {
    return decorated && unquoter.isQuoted(bytes, start(field), end(field));
  }

  @Override
  public boolean isMarkedAsText(int field) {
    return isQuoted(field)
        || (decorated
            && end(field) - start(field) == ESCAPED_NULL_BYTES
            && value(field).toString().equals("\\N"));
  }

  public List<String> values() {
    List<String> values = new ArrayList<>(size);
    for (int field = 0; field < size; field++) {
      values.add(value(field).toString());
    }
    return values;
  }

  /** The first field that holds more than white space; -1 if the row is blank. */
  public int firstFilled() {
    for (int field = 0; field < size; field++) {
      if (!isBlank(field)) {
        return decorated && isQuotedBlankRow(field) ? -1 : field;
      }
    }
    return defect == Defect.NONE ? -1 : 0;
  }

  /**
   * Whether it is a blank row as a program writes one that quotes every field. A single {@code ""}
   * is a value. The fields before this one are blank.
   */
  private boolean isQuotedBlankRow(int from) {
    int quoted = 0;
    for (int field = from; field < size; field++) {
      if (!isBlank(field)) {
        int first = firstByte(field);
        if ((first != unquoter.quoteByte && first != ' ') || !isQuotedBlank(field)) {
          return false;
        }
        quoted++;
      }
    }
    return quoted > 1 && defect == Defect.NONE;
  }

  /** Whether it has quotes, and no more than spaces within them. */
  public boolean isQuotedBlank(int field) {
    return isQuoted(field) && value(field).trim().isEmpty();
  }

  public boolean isEmptyLine() {
    return line != null ? lineStart == lineEnd : textStart == rawEnd;
  }

  public boolean isBlank(int field) {
    for (int at = start(field); at < end(field); at++) {
      byte b = bytes[at];
      // 0x1A is the end-of-file mark of DOS programs.
      if (b > ' ' || !(b == ' ' || b == '\t' || b == '\n' || b == '\r' || b == 0x1A)) {
        return false;
      }
    }
    return true;
  }

  /** Drops last fields, or adds empty ones. */
  public void resize(int newSize) {
    while (size < newSize) {
      add(rawEnd, rawEnd);
      regular = false;
    }
    size = newSize;
  }

  /** Afterwards, field i is what field {@code order[i]} was. */
  public void reorder(int[] order) {
    if (spare.length < 2 * size) {
      spare = new int[2 * size];
    }
    for (int field = 0; field < size; field++) {
      spare[2 * field] = start(order[field]) - 1;
      spare[2 * field + 1] = end(order[field]);
    }
    ownBounds();
    System.arraycopy(spare, 0, bounds, 0, 2 * size);
    regular = false;
  }

  /** Points the row at a copy of its record, which starts at {@code at}. */
  void moveTo(byte[] copy, int at) {
    ownBounds();
    int distance = at - rawStart;
    for (int bound = 0; bound < 2 * size; bound++) {
      bounds[bound] += distance;
    }
    textStart += distance;
    rawEnd += distance;
    rawStart = at;
    bytes = copy;
  }

  private void ownBounds() {
    if (boundsPerField == 2) {
      return;
    }
    mayQuoteLineBreak = quotesLineBreak();
    decorated = !isPlain();
    if (own.length < 2 * size) {
      own = new int[2 * size];
    }
    for (int field = 0; field < size; field++) {
      own[2 * field] = start(field) - 1;
      own[2 * field + 1] = end(field);
    }
    useBounds(own, 0, 2);
  }

  private void useBounds(int[] array, int first, int perField) {
    if (bounds != array) {
      bounds = array;
    }
    firstBound = first;
    boundsPerField = perField;
  }

  /**
   * Becomes a {@link PlainRecords plain record}, and uses the caller's bounds without copying them.
   */
  void share(byte[] buffer, int[] shared, int first, int fields, RowGrid.Quoting quoting) {
    reset(buffer, shared[first] + 1);
    useBounds(shared, first, 1);
    size = fields;
    textStart = rawStart;
    rawEnd = shared[first + fields];
    decorated = quoting.any();
    mayHoldEscapes = quoting.doubled();
    mayQuoteLineBreak = quoting.aroundLineBreaks();
  }

  void cutFrom(byte[] buffer, int start, int end) {
    line = buffer;
    lineStart = start;
    lineEnd = end;
  }

  /** Becomes a record with no fields yet. */
  void begin(byte[] buffer, int start) {
    reset(buffer, start);
    line = null;
    useBounds(own, 0, 2);
    size = 0;
    decorated = false;
    mayHoldEscapes = true;
    mayQuoteLineBreak = false;
  }

  private void reset(byte[] buffer, int start) {
    if (bytes != buffer) {
      bytes = buffer;
    }
    if (defect != Defect.NONE) {
      defect = Defect.NONE;
    }
    rawStart = start;
    regular = true;
    comment = false;
  }

  void add(int start, int end) {
    ownBounds();
    if (2 * size == own.length) {
      if (size == MAX_FIELDS) {
        defect = Defect.TOO_MANY_FIELDS;
        return;
      }
      own = Arrays.copyOf(own, 2 * Math.min(2 * size + 8, MAX_FIELDS));
      bounds = own;
    }
    own[2 * size] = start - 1;
    own[2 * size++ + 1] = end;
  }
}
