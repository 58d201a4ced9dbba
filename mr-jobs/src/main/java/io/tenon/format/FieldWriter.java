package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.text.Messages;
import java.util.Arrays;
import java.util.List;

/** Writes values in an output dialect, quoting those that need it. */
public final class FieldWriter {
  private final byte[] delimiter;
  private final byte[] recordSeparator;
  private final byte[] quote;
  private final boolean[] startsToken = new boolean[256];

  /** With the separator {@code |x}, a field that starts with x would complete one. */
  private final byte[] separatorTail;

  private final boolean keepsBareQuotes;

  public FieldWriter(OutputDialect dialect) {
    this(dialect, false);
  }

  /** {@code keepsBareQuotes} leaves {@code 5" disk} unquoted, for text that came so. */
  FieldWriter(OutputDialect dialect, boolean keepsBareQuotes) {
    this.keepsBareQuotes = keepsBareQuotes;
    delimiter = dialect.delimiter().getBytes(UTF_8);
    recordSeparator = dialect.recordSeparator().getBytes(UTF_8);
    quote = dialect.quote().getBytes(UTF_8);
    for (byte[] token : List.of(delimiter, recordSeparator, quote)) {
      if (token.length > 0) {
        startsToken[token[0] & 0xFF] = true;
      }
    }
    startsToken['\n'] = true;
    startsToken['\r'] = true;
    int shared = dialect.recordSeparator().lastIndexOf(dialect.delimiter());
    separatorTail =
        shared < 0
            ? new byte[0]
            : dialect
                .recordSeparator()
                .substring(shared + dialect.delimiter().length())
                .getBytes(UTF_8);
  }

  public void writeDelimiter(ByteSink out) {
    out.put(delimiter);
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
   * {@code keepQuotes} quotes the value even if it is plain, so {@code ""} stays apart from null.
   */
  public void write(Slice value, boolean keepQuotes, ByteSink out) {
    if (keepQuotes && quote.length > 0) {
      writeQuoted(value, out);
    } else if (!needsQuotes(value)) {
      out.put(value);
    } else if (quote.length > 0) {
      writeQuoted(value, out);
    } else {
      throw new BadValueException(
          Messages.quote(value.toString())
              + " holds a separator of the output, which has no quotes; give --out-quote '\"' or"
              + " another --out-delimiter");
    }
  }

  private boolean needsQuotes(Slice value) {
    byte[] bytes = value.bytes();
    int to = value.to();
    for (int at = value.from(); at < to; at++) {
      byte b = bytes[at];
      if (startsToken[b & 0xFF]
          && (b == '\n'
              || b == '\r'
              || begins(delimiter, bytes, at, to)
              || begins(recordSeparator, bytes, at, to)
              || (begins(quote, bytes, at, to)
                  && (!keepsBareQuotes || Unquoter.skipSpaces(bytes, value.from(), to) == at)))) {
        return true;
      }
    }
    return !value.isEmpty() && begins(separatorTail, bytes, value.from(), to);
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
    for (int at = copied; at < value.to(); at++) {
      if (Swar.startsWith(bytes, at, value.to(), quote)) {
        out.put(bytes, copied, at);
        out.put(quote);
        copied = at;
      }
    }
    out.put(bytes, copied, value.to());
    out.put(quote);
  }
}
