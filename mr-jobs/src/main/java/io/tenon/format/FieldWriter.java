package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.text.Messages;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Writes values in an output dialect, quoting those that need it. */
public final class FieldWriter {
  static final byte[] DUMPED_NULL = {'\\', 'N'};

  /** Alone on a line, it ends PostgreSQL's COPY. */
  private static final byte[] END_OF_COPY = {'\\', '.'};

  private final byte[] delimiter;
  private final byte[] recordSeparator;
  private final byte[] quote;
  private final byte[] escape;
  private final boolean quoteAll;

  /** How null is spelled; empty if null is the empty field. */
  private final byte[] nullText;

  private final byte[] nullField;
  private final boolean hasNullText;
  private final boolean fillsEmptyRows;
  private final boolean[] startsToken = new boolean[256];

  /** With the separator {@code |x}, a field that starts with x would complete one. */
  private final byte[] separatorTail;

  private final boolean keepsBareQuotes;

  /**
   * Whether every token starts with an ASCII delimiter's byte, a control character or a double
   * quote.
   */
  private final boolean hasUsualTokens;

  public FieldWriter(OutputDialect dialect) {
    this(dialect, false);
  }

  /** {@code keepsBareQuotes} leaves {@code 5" disk} unquoted, for text that came so. */
  FieldWriter(OutputDialect dialect, boolean keepsBareQuotes) {
    this.keepsBareQuotes = keepsBareQuotes;
    delimiter = dialect.delimiter().getBytes(UTF_8);
    recordSeparator = dialect.recordSeparator().getBytes(UTF_8);
    quote = dialect.quote().getBytes(UTF_8);
    escape = dialect.escape().getBytes(UTF_8);
    quoteAll = dialect.quoteAll();
    hasNullText = dialect.nullText() != null;
    fillsEmptyRows = !hasNullText && !dialect.isInterim();
    nullText = requireNonNullElse(dialect.nullText(), "").getBytes(UTF_8);
    nullField = quoteAll && !hasNullText ? dialect.quote().repeat(2).getBytes(UTF_8) : nullText;
    for (byte[] token : List.of(delimiter, recordSeparator, quote, escape)) {
      if (token.length > 0) {
        startsToken[token[0] & 0xFF] = true;
      }
    }
    startsToken['\n'] = true;
    startsToken['\r'] = true;
    hasUsualTokens =
        delimiter.length > 0
            && delimiter[0] >= 0
            && Stream.of(recordSeparator, quote, escape)
                .allMatch(
                    token ->
                        token.length == 0 || token[0] == '"' || (token[0] >= 0 && token[0] < ' '));
    String separator = dialect.recordSeparator();
    int shared = separator.lastIndexOf(dialect.delimiter());
    String tail = shared < 0 ? "" : separator.substring(shared + dialect.delimiter().length());
    separatorTail = tail.getBytes(UTF_8);
  }

  public void writeDelimiter(ByteSink out) {
    out.put(delimiter);
  }

  public int delimiterBytes() {
    return delimiter.length;
  }

  public void writeNull(ByteSink out) {
    out.put(nullField);
  }

  /**
   * Writes {@code ""} for a row that would be an empty line, which readers skip. It writes nothing
   * if the user has chosen the spelling of null, or if only Tenon reads the rows.
   */
  public void fillEmptyRow(ByteSink out) {
    if (fillsEmptyRows) {
      out.put(quote);
      out.put(quote);
    }
  }

  /** One record of values, without its separator. */
  public byte[] record(List<String> values) {
    ByteSink out = new ByteSink();
    for (int i = 0; i < values.size(); i++) {
      if (i > 0) {
        writeDelimiter(out);
      }
      write(Slice.of(values.get(i)), false, out);
    }
    return out.slice().toArray();
  }

  /**
   * {@code isText} protects the value even if it is plain, so {@code ""} and {@code "\N"} stay
   * apart from null. A value that is spelled like the output's null is always protected.
   */
  public void write(Slice value, boolean isText, ByteSink out) {
    boolean looksNull = looksNull(value);
    if (!isText && !looksNull && isDumpedNull(value)) {
      out.put(value);
    } else if (quote.length > 0
        && (isText || quoteAll || looksNull || (hasNullText && value.contentEquals(END_OF_COPY)))) {
      writeQuoted(value, out);
    } else if (looksNull && !(escape.length > 0 && isDumpedNull(value))) {
      throw new BadValueException(
          Messages.quote(value.toString())
              + " would be taken for null, since the output has no quotes; give --out-quote '\"' or"
              + " another --out-null");
    } else if (!needsQuotes(value)) {
      out.put(value);
    } else if (quote.length > 0) {
      writeQuoted(value, out);
    } else if (escape.length > 0 && delimiter.length == 1) {
      writeEscaped(value, out);
    } else {
      throw unwritable(value);
    }
  }

  boolean looksNull(Slice value) {
    return nullText.length > 0 && value.contentEquals(nullText);
  }

  /** Whether it is a {@code \N} that can stay bare, as Hive and PostgreSQL need it for null. */
  private boolean isDumpedNull(Slice value) {
    return value.contentEquals(DUMPED_NULL)
        && !startsToken['N']
        && (!startsToken['\\'] || Arrays.equals(escape, 0, escape.length, DUMPED_NULL, 0, 1));
  }

  private boolean needsQuotes(Slice value) {
    byte[] bytes = value.bytes();
    int to = value.to();
    for (int at = skipText(bytes, value.from(), to); at < to; at++) {
      byte b = bytes[at];
      if (startsToken[b & 0xFF]
          && (b == '\n'
              || b == '\r'
              || begins(delimiter, bytes, at, to)
              || begins(recordSeparator, bytes, at, to)
              || begins(escape, bytes, at, to)
              || (begins(quote, bytes, at, to)
                  && (!keepsBareQuotes || Unquoter.skipSpaces(bytes, value.from(), to) == at)))) {
        return true;
      }
    }
    return !value.isEmpty() && begins(separatorTail, bytes, value.from(), to);
  }

  /**
   * Whether any unquoted value within this text is written just as it is. If in doubt, it is not.
   */
  public boolean leavesBare(Slice text) {
    return hasUsualTokens
        && !quoteAll
        && !hasNullText
        && separatorTail.length == 0
        && skipText(text.bytes(), text.from(), text.to()) >= text.to();
  }

  /** Passes over the words in which no token can start. */
  private int skipText(byte[] bytes, int from, int to) {
    int at = from;
    for (; hasUsualTokens && at < to; at += Long.BYTES) {
      long word = Swar.word(bytes, at, to);
      long low = word & Swar.LOW_BITS;
      long plain =
          (StructuralIndex.unlike(low, delimiter[0] * Swar.LANES) & StructuralIndex.ordinary(low))
              | word;
      if (at + (Long.numberOfTrailingZeros(~plain & Swar.HIGH_BITS) >>> 3)
          < Math.min(to, at + Long.BYTES)) {
        break;
      }
    }
    return at;
  }

  /** Also true when the field ends in a piece of the token, which what follows might complete. */
  private static boolean begins(byte[] token, byte[] bytes, int at, int to) {
    int length = Math.min(token.length, to - at);
    return length > 0 && Arrays.equals(bytes, at, at + length, token, 0, length);
  }

  private void writeQuoted(Slice value, ByteSink out) {
    byte[] bytes = value.bytes();
    out.put(quote);
    int copied = value.from();
    int first = escape.length > 0 ? copied : Swar.indexOf(bytes, copied, value.to(), quote[0]);
    for (int at = first; at < value.to(); at++) {
      if (Swar.startsWith(bytes, at, value.to(), quote)
          || Swar.startsWith(bytes, at, value.to(), escape)) {
        out.put(bytes, copied, at);
        out.put(escape.length > 0 ? escape : quote);
        copied = at;
      }
    }
    out.put(bytes, copied, value.to());
    out.put(quote);
  }

  /** Readers disagree on an escaped line break, so it is refused. */
  private void writeEscaped(Slice value, ByteSink out) {
    byte[] bytes = value.bytes();
    for (int at = value.from(); at < value.to(); at++) {
      if (bytes[at] == '\r'
          || bytes[at] == '\n'
          || begins(recordSeparator, bytes, at, value.to())) {
        throw unwritable(value);
      }
      if (bytes[at] == delimiter[0] || Swar.startsWith(bytes, at, value.to(), escape)) {
        out.put(escape);
      }
      out.put(bytes[at]);
    }
  }

  private BadValueException unwritable(Slice value) {
    return new BadValueException(
        Messages.quote(value.toString())
            + " holds a separator of the output, which has no quotes; give --out-quote '\"'"
            + (escape.length > 0 ? "" : ", --out-escape '\\' or another --out-delimiter"));
  }
}
