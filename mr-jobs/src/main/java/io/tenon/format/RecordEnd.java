package io.tenon.format;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.tenon.bytes.Swar;
import io.tenon.spec.Separator;
import java.util.Arrays;
import java.util.BitSet;

/** Recognises the record separator in the scanner's buffer. */
sealed interface RecordEnd {
  static RecordEnd of(Separator separator) {
    return switch (separator.kind()) {
      case LINE_END -> new Line();
      case TEXT -> new Literal(separator.literal());
      case REGEX -> new Regex(Pattern.compile(separator.text()));
    };
  }

  /**
   * Marks where separators may start in a newly filled buffer. Returns the index from which more
   * input could change what {@link #lengthAt} says.
   */
  int mark(byte[] buffer, int limit, StructuralIndex marks);

  /** The length of the separator at {@code at}, or 0. */
  int lengthAt(byte[] buffer, int at, int limit);

  /** LF, CRLF or CR. Control characters are always marked. */
  final class Line implements RecordEnd {
    @Override
    public int mark(byte[] buffer, int limit, StructuralIndex marks) {
      return limit - 1;
    }

    @Override
    public int lengthAt(byte[] buffer, int at, int limit) {
      if (at >= limit) {
        return 0;
      }
      if (buffer[at] == '\r') {
        return at + 1 < limit && buffer[at + 1] == '\n' ? 2 : 1;
      }
      return buffer[at] == '\n' ? 1 : 0;
    }
  }

  /** Fixed text of any length. */
  record Literal(byte[] text) implements RecordEnd {
    @Override
    public int mark(byte[] buffer, int limit, StructuralIndex marks) {
      marks.add(buffer, limit, text[0]);
      return limit - text.length;
    }

    @Override
    public int lengthAt(byte[] buffer, int at, int limit) {
      return Swar.startsWith(buffer, at, limit, text) ? text.length : 0;
    }
  }

  /** A regular expression, matched once over each buffer. */
  final class Regex implements RecordEnd {
    private static final int LOOKAHEAD_BYTES = 4096;

    private final Pattern pattern;
    private final BitSet starts = new BitSet();
    private final BitSet ends = new BitSet();

    Regex(Pattern pattern) {
      this.pattern = pattern;
    }

    @Override
    public int mark(byte[] buffer, int limit, StructuralIndex marks) {
      starts.clear();
      ends.clear();
      int certain = limit - LOOKAHEAD_BYTES;
      Matcher matcher = pattern.matcher(Arrays.copyOf(buffer, limit));
      while (matcher.find()) {
        if (matcher.end() > matcher.start()) {
          marks.set(matcher.start());
          starts.set(matcher.start());
          ends.set(matcher.end());
          if (matcher.end() > certain) {
            certain = Math.min(certain, matcher.start());
          }
        }
      }
      return certain;
    }

    @Override
    public int lengthAt(byte[] buffer, int at, int limit) {
      return starts.get(at) ? ends.nextSetBit(at + 1) - at : 0;
    }
  }
}
