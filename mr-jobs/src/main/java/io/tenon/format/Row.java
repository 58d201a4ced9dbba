package io.tenon.format;

import io.tenon.bytes.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The scanner's current record: where its fields lie in the buffer. Quotes and escapes are taken
 * off a field only when its value is asked for. Everything is valid until the next record.
 */
public final class Row implements FieldValues {
  public static final int MAX_FIELDS = 65_536;

  private static final int ESCAPED_NULL_BYTES = 3;

  private final Unquoter unquoter;
  private final Slice slice = new Slice();
  private int[] spareStarts = new int[0];
  private int[] spareEnds = new int[0];

  byte[] bytes = new byte[0];
  int[] starts = new int[32];
  int[] ends = new int[32];
  int size;
  int rawStart;
  int textStart;
  int rawEnd;
  Defect defect = Defect.NONE;

  /** Some field has quotes or escapes to take off. */
  boolean decorated;

  /** The fields stand in order, one delimiter apart, and have no escapes. */
  boolean regular;

  boolean comment;
  boolean quotesLineBreak;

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
    return slice.set(bytes, textStart, rawEnd);
  }

  /** Whether it starts with the dialect's comment prefix. Such a record counts as blank. */
  public boolean isComment() {
    return comment;
  }

  /** Whether a line ends inside a quoted field. */
  public boolean quotesLineBreak() {
    return quotesLineBreak;
  }

  /** A field as the file has it, with its quotes. The slice is shared. */
  public Slice rawField(int field) {
    return slice.set(bytes, starts[field], ends[field]);
  }

  /**
   * For a quick look at a field: the first byte of its raw text, from 0 to 255, or 0 if it is
   * empty. A quote is passed over where the value plainly starts after it.
   */
  public int firstByte(int field) {
    int start = starts[field];
    int first = start < ends[field] ? bytes[start] & 0xFF : 0;
    return decorated && regular && first == unquoter.quoteByte && bytes[start + 1] > ' '
        ? bytes[start + 1]
        : first;
  }

  /** The record as the file has it, without its separator. The slice is shared. */
  public Slice raw() {
    return slice.set(bytes, rawStart, rawEnd);
  }

  @Override
  public Slice value(int field) {
    slice.set(bytes, starts[field], ends[field]);
    return decorated ? unquoter.unquote(slice) : slice;
  }

  /** Whether every value is as the file spells it. */
  public boolean isPlain() {
    return !decorated;
  }

  /** Tells {@code ""} from an empty field. */
  public boolean isQuoted(int field) {
    return decorated && unquoter.isQuoted(bytes, starts[field], ends[field]);
  }

  /** Whether quotes or an escape say that it is text, where it is spelled like null. */
  boolean isMarkedAsText(int field) {
    return isQuoted(field)
        || (decorated
            && ends[field] - starts[field] == ESCAPED_NULL_BYTES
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
    return textStart == rawEnd;
  }

  public boolean isBlank(int field) {
    for (int at = starts[field]; at < ends[field]; at++) {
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
    if (spareStarts.length < size) {
      spareStarts = new int[size];
      spareEnds = new int[size];
    }
    System.arraycopy(starts, 0, spareStarts, 0, size);
    System.arraycopy(ends, 0, spareEnds, 0, size);
    for (int field = 0; field < size; field++) {
      starts[field] = spareStarts[order[field]];
      ends[field] = spareEnds[order[field]];
    }
    regular = false;
  }

  /** The record has been copied to the start of this array. */
  void moveTo(byte[] copy) {
    for (int field = 0; field < size; field++) {
      starts[field] -= rawStart;
      ends[field] -= rawStart;
    }
    textStart -= rawStart;
    rawEnd -= rawStart;
    rawStart = 0;
    bytes = copy;
  }

  void begin(byte[] buffer, int start) {
    if (bytes != buffer) {
      bytes = buffer;
    }
    if (defect != Defect.NONE) {
      defect = Defect.NONE;
    }
    rawStart = start;
    size = 0;
    decorated = false;
    regular = true;
    comment = false;
    quotesLineBreak = false;
  }

  void add(int start, int end) {
    if (size == starts.length) {
      if (size == MAX_FIELDS) {
        defect = Defect.TOO_MANY_FIELDS;
        return;
      }
      starts = Arrays.copyOf(starts, size * 2);
      ends = Arrays.copyOf(ends, size * 2);
    }
    starts[size] = start;
    ends[size++] = end;
  }
}
