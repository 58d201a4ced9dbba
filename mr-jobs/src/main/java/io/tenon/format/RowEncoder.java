package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Turns an input row into its text in the output dialect. This happens once, as the row is read;
 * from then on it is only copied. A row that is already right is not even copied here.
 */
public final class RowEncoder {
  /** Tells the nulls of an input. */
  @FunctionalInterface
  public interface Nulls {
    boolean includes(Slice value, boolean quoted);
  }

  private static final int COPIED = -1;

  /**
   * Stands in for the delimiters while a copied row is searched for tokens. Those are ASCII, and
   * this byte is not.
   */
  private static final byte NO_DELIMITER = -1;

  private final FieldWriter fields;
  private final Nulls nulls;
  private final boolean replacesNulls;
  private final boolean cannotProtect;
  private final boolean copiesRows;
  private final boolean keepsEscapes;
  private final boolean rewritesPlainly;

  /** Whether a quoted field of a plain record is written just as it came. */
  private final boolean keepsQuotes;

  private final byte[] escape;
  private final byte[] delimiter;
  private final IntPredicate isWritten;
  private final int derivedFields;
  private final ByteSink rewritten = new ByteSink();
  private final Slice text = new Slice();

  /** For each rewritten row, where its fields start and where it ends. */
  private int[] places = new int[0];

  private int placeCount;

  public RowEncoder(Dialect input, OutputDialect output) {
    this(
        input,
        output,
        (value, quoted) ->
            !quoted && (value.isEmpty() || value.contentEquals(FieldWriter.DUMPED_NULL)),
        field -> true,
        0);
  }

  /**
   * A value that the output cannot hold is left out if its column is never written. {@code
   * derivedFields} is how many fields follow a row's own.
   */
  public RowEncoder(
      Dialect input, OutputDialect output, Nulls nulls, IntPredicate isWritten, int derivedFields) {
    this.derivedFields = derivedFields;
    this.nulls = nulls;
    replacesNulls = output.nullText() != null;
    cannotProtect = output.quote().isEmpty() && output.escape().isEmpty();
    this.isWritten = isWritten;
    escape = input.escape().getBytes(UTF_8);
    delimiter = output.delimiter().getBytes(UTF_8);
    boolean copiesFields = output.copiesFieldsOf(input);
    fields = new FieldWriter(output, copiesFields);
    copiesRows = copiesFields && output.hasPlainSeparators();
    rewritesPlainly =
        delimiter.length == 1
            && output.quote().getBytes(UTF_8).length == 1
            && output.escape().isEmpty()
            && !output.quoteAll()
            && output.nullText() == null;
    keepsQuotes =
        rewritesPlainly
            && input.quote().equals("\"")
            && output.quote().equals("\"")
            && fields.leavesBare(new Slice());
    keepsEscapes =
        !input.escape().isEmpty()
            && !input.escapesOnlyInQuotes()
            && input.escape().equals(output.escape())
            && output.hasSeparatorsOf(input)
            && output.hasPlainSeparators()
            && !output.quoteAll();
  }

  /** Empties the buffer, which invalidates the handles of the rows that have been encoded. */
  public void clear() {
    rewritten.clear();
    placeCount = 0;
  }

  /** Whether the text of a {@link RowGrid}'s rows is as they have it. */
  public boolean copiesRows() {
    return copiesRows && derivedFields == 0;
  }

  /** Returns a handle on the row's text. Throws {@link BadValueException}. */
  public int encode(Row row) {
    return encode(row, row);
  }

  /**
   * Like {@link #encode(Row)}, where {@code all} has the row's fields and then the derived ones.
   */
  public int encode(Row row, FieldValues all) {
    return copiesRows() && row.regular ? COPIED : rewrite(row, all);
  }

  /** The row without a record separator, valid as long as the row is. The slice is shared. */
  public Slice text(Row row, int handle) {
    return handle == COPIED
        ? text.set(row.bytes, row.textStart, row.end(row.size - 1))
        : text.set(rewritten.bytes(), places[handle], places[handle + row.size + derivedFields]);
  }

  /** How far into the row's {@link #text} a field starts. */
  public int offsetOf(int field, Row row, int handle) {
    return handle == COPIED
        ? row.start(field) - row.textStart
        : places[handle + field] - places[handle];
  }

  /**
   * Whether the row's text is just its values, with a delimiter of one byte between them. A value
   * may be in quotes of one byte, and then has its own quotes doubled.
   */
  public boolean isPlain(Row row) {
    return (copiesRows && row.regular)
        ? ((row.isPlainRecord() || row.isPlain()) && delimiter.length == 1)
        : rewritesPlainly;
  }

  private int rewrite(Row row, FieldValues all) {
    int handle = placeCount;
    int width = row.size + derivedFields;
    placeCount += width + 1;
    if (places.length < placeCount) {
      places = Arrays.copyOf(places, 2 * placeCount);
    }
    boolean copiesOwn = copiesRows && row.regular;
    if (copiesOwn) {
      copy(row, handle);
    } else if (delimiter.length == 1 && row.isPlainRecord() && row.isPlain()) {
      copiesOwn = copyWithOwnDelimiter(row, handle);
    } else if (keepsQuotes && row.isPlainRecord() && leavesUnquotedBare(row)) {
      copy(row, handle);
      setDelimiters(row.size, handle, delimiter[0]);
      copiesOwn = true;
    }
    for (int field = copiesOwn ? row.size : 0; field < width; field++) {
      if (field > 0) {
        fields.writeDelimiter(rewritten);
      }
      places[handle + field] = rewritten.length();
      try {
        if (field < row.size) {
          writeOwn(row, field);
        } else if (all.value(field).isEmpty()) {
          fields.writeNull(rewritten);
        } else {
          fields.write(all.value(field), false, rewritten);
        }
      } catch (BadValueException e) {
        if (isWritten.test(field)) {
          throw e;
        }
      }
    }
    places[handle + width] = rewritten.length();
    return handle;
  }

  private void copy(Row row, int handle) {
    for (int field = 0; field < row.size; field++) {
      places[handle + field] = rewritten.length() + row.start(field) - row.textStart;
    }
    rewritten.put(row.bytes, row.textStart, row.end(row.size - 1));
  }

  /** For a row without quotes. Returns false, and writes nothing, if a value may need some here. */
  private boolean copyWithOwnDelimiter(Row row, int handle) {
    int start = rewritten.length();
    copy(row, handle);
    setDelimiters(row.size, handle, NO_DELIMITER);
    boolean isBare = fields.leavesBare(text.set(rewritten.bytes(), start, rewritten.length()));
    setDelimiters(row.size, handle, delimiter[0]);
    rewritten.truncate(isBare ? rewritten.length() : start);
    return isBare;
  }

  private boolean leavesUnquotedBare(Row row) {
    for (int field = 0; field < row.size; field++) {
      Slice raw = row.rawField(field);
      if (!raw.isEmpty() && raw.bytes()[raw.from()] != '"' && !fields.leavesBare(raw)) {
        return false;
      }
    }
    return true;
  }

  private void setDelimiters(int count, int handle, byte value) {
    for (int field = 1; field < count; field++) {
      rewritten.bytes()[places[handle + field] - 1] = value;
    }
  }

  private void writeOwn(Row row, int field) {
    boolean isText = row.isMarkedAsText(field);
    if (replacesNulls && nulls.includes(row.value(field), isText)) {
      fields.writeNull(rewritten);
    } else if (isText
        && cannotProtect
        && row.value(field).contentEquals(FieldWriter.DUMPED_NULL)
        && !nulls.includes(row.value(field), false)) {
      throw new BadValueException(
          "the string \\N would be taken for null, since the output has no quotes; give --out-quote"
              + " '\"' or --out-escape '\\'");
    } else if (keepsEscapes
        && holdsEscape(row.rawField(field))
        && !fields.looksNull(row.rawField(field))) {
      rewritten.put(row.rawField(field));
    } else {
      fields.write(row.value(field), isText, rewritten);
    }
  }

  /**
   * Other programs take {@code \n} for a line break and {@code \\n} for two characters, so neither
   * may become the other. A last escape could take the next delimiter along.
   */
  private boolean holdsEscape(Slice raw) {
    boolean found = false;
    for (int at = raw.from(); at < raw.to(); at++) {
      if (Swar.startsWith(raw.bytes(), at, raw.to(), escape)) {
        if (at + escape.length == raw.to()) {
          return false;
        }
        found = true;
        at += escape.length;
      }
    }
    return found;
  }
}
