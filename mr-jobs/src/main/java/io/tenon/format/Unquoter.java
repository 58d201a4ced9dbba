package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.spec.Separator;
import java.util.ArrayList;
import java.util.List;

/** Takes the quotes and escapes off a field. */
final class Unquoter {
  /** The quote, if it is one byte; else -1. */
  final int quoteByte;

  private final byte[] quote;
  private final byte[] escape;
  private final boolean escapesOnlyInQuotes;
  private final int longestSeparator;
  private final List<byte[]> escapable = new ArrayList<>();
  private final ByteSink value = new ByteSink();

  Unquoter(Dialect dialect) {
    quote = dialect.quote().getBytes(UTF_8);
    escape = dialect.escape().getBytes(UTF_8);
    quoteByte = quote.length == 1 ? quote[0] : -1;
    longestSeparator =
        Math.max(dialect.delimiter().literal().length, dialect.recordSeparator().literal().length);
    escapable.add(quote);
    escapable.add(escape);
    escapesOnlyInQuotes = dialect.escapesOnlyInQuotes();
    if (escapesOnlyInQuotes) {
      return;
    }
    if (dialect.recordSeparator().kind() == Separator.Kind.LINE_END) {
      escapable.add(new byte[] {'\r', '\n'});
      escapable.add(new byte[] {'\r'});
    }
    escapable.add(dialect.recordSeparator().literal());
    escapable.add(dialect.delimiter().literal());
  }

  /** How far past a mark the scanner may have to look. */
  int lookaheadBytes() {
    int longest = longestSeparator;
    for (byte[] token : escapable) {
      longest = Math.max(longest, token.length);
    }
    return 2 * longest;
  }

  /**
   * The length of an escape at {@code at} and what it protects, or 0. Before anything that has no
   * meaning in the dialect, an escape is plain text: {@code C:\temp} and {@code \N} stay whole.
   */
  int escapedLength(byte[] bytes, int at, int limit) {
    if (Swar.startsWith(bytes, at, limit, escape)) {
      for (int i = 0; i < escapable.size(); i++) {
        if (Swar.startsWith(bytes, at + escape.length, limit, escapable.get(i))) {
          return escape.length + escapable.get(i).length;
        }
      }
    }
    return 0;
  }

  /** Like {@link #escapedLength}, for an escape outside quotes. */
  int bareEscapedLength(byte[] bytes, int at, int limit) {
    return escapesOnlyInQuotes ? 0 : escapedLength(bytes, at, limit);
  }

  boolean isQuoted(byte[] bytes, int from, int to) {
    return Swar.startsWith(bytes, skipSpaces(bytes, from, to), to, quote);
  }

  static int skipSpaces(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == ' ') {
      at++;
    }
    return at;
  }

  /**
   * Where a quoted field ends without the spaces and tabs that may follow its closing quote. A tab
   * that starts a separator has ended the field, and so is never among them.
   */
  static int endOfQuoted(byte[] bytes, int from, int to) {
    int end = to;
    while (end > from && (bytes[end - 1] == ' ' || bytes[end - 1] == '\t')) {
      end--;
    }
    return end;
  }

  /** Moves the slice from a raw field to its value, which is copied only if it has to change. */
  Slice unquote(Slice field) {
    byte[] bytes = field.bytes();
    int from = field.from();
    int to = field.to();
    boolean quoted = isQuoted(bytes, from, to);
    if (quoted) {
      from = skipSpaces(bytes, from, to) + quote.length;
      to = Math.max(from, endOfQuoted(bytes, from, to) - quote.length);
    } else if (escape.length == 0 || escapesOnlyInQuotes) {
      return field;
    }
    value.clear();
    int copied = from;
    for (int at = nextToken(bytes, from, to); at < to; at = nextToken(bytes, at, to)) {
      int length = escapedLength(bytes, at, to);
      int dropped = escape.length;
      if (length == 0 && quoted && Swar.startsWith(bytes, at, to, quote)) {
        dropped = Math.min(quote.length, to - at);
        length = 2 * quote.length;
      }
      if (length > 0) {
        value.put(bytes, copied, at);
        copied = at + dropped;
      }
      at += Math.max(length, 1);
    }
    if (copied == from) {
      return field.set(bytes, from, to);
    }
    value.put(bytes, copied, to);
    return field.set(value.bytes(), 0, value.length());
  }

  /** Where a quote or an escape may start; the dialect has at least one of them. */
  private int nextToken(byte[] bytes, int from, int to) {
    if (quote.length == 0 || escape.length == 0) {
      return Swar.indexOf(bytes, from, to, (quote.length > 0 ? quote : escape)[0]);
    }
    int at = from;
    while (at < to && bytes[at] != quote[0] && bytes[at] != escape[0]) {
      at++;
    }
    return at;
  }
}
