package io.tenon.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import io.tenon.format.BadInputException;
import io.tenon.format.Defect;
import io.tenon.format.Phrases;
import io.tenon.format.Separator;
import io.tenon.format.TextSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the one usual delimiter that fits a file's first records. */
final class DelimiterGuess {
  private static final List<String> CANDIDATES = List.of(",", ";", "\t", "|", "\1");
  private static final int PEEK_BYTES = 256 << 10;

  private DelimiterGuess() {}

  static Separator of(TextSource source, ReadOptions options, String fileName) throws IOException {
    String text;
    try (InputStream in = source.open(0, TextSource.END)) {
      text = new String(in.readNBytes(PEEK_BYTES), ISO_8859_1);
    }
    String declared = declaredBy(text.substring(text.startsWith("\u00EF\u00BB\u00BF") ? 3 : 0));
    if (declared != null) {
      return Separator.of(declared);
    }
    String taken = options.quote() + options.escape();
    List<String> present = new ArrayList<>();
    for (String candidate : CANDIDATES) {
      if (text.contains(candidate)
          && !taken.contains(candidate)
          && !options.recordSeparator().text().equals(candidate)) {
        present.add(candidate);
      }
    }
    if (present.isEmpty()) {
      // One column. Any delimiter would do, except the record separator.
      return Separator.of((taken + options.recordSeparator().text()).contains(",") ? "\t" : ",");
    }
    return Separator.of(bestOf(present, source, options, fileName));
  }

  /** Excel's {@code sep=;} line. */
  static @Nullable String declaredBy(String text) {
    int at = text.startsWith("\"") ? 1 : 0;
    boolean declares =
        text.regionMatches(true, at, "sep=", 0, 4)
            && text.length() > at + 5
            && "\"\r\n".indexOf(text.charAt(at + 5)) >= 0
            && text.charAt(at + 4) < 0x7F;
    return declares ? text.substring(at + 4, at + 5) : null;
  }

  private static String bestOf(
      List<String> candidates, TextSource source, ReadOptions options, String fileName)
      throws IOException {
    List<String> best = new ArrayList<>();
    int bestScore = 0;
    for (String candidate : candidates) {
      Head head = Head.read(source, options.dialect(Separator.of(candidate)), options);
      int score =
          score(
              head.body(
                  Math.max(requireNonNullElse(options.header(), 0) - 1, 0),
                  options.footerRecords()));
      if (score > bestScore) {
        best.clear();
        bestScore = score;
      }
      if (score == bestScore && score > 0) {
        best.add(candidate);
      }
    }
    if (best.size() > 1) {
      throw new BadInputException(
          "%s: the delimiter could be any of %s; give --delimiter"
              .formatted(fileName, Phrases.list(best)));
    }
    return best.isEmpty() ? "," : best.get(0);
  }

  /** Rows of the usual width count for it, and others against it once the table has begun. */
  private static int score(List<Head.Line> lines) {
    if (lines.isEmpty()) {
      return 0;
    }
    int width = Head.usualWidth(lines);
    int agreeing = 0;
    int differing = 0;
    for (Head.Line line : lines) {
      if (line.width() == width && line.defect() != Defect.TEXT_AFTER_QUOTE) {
        agreeing++;
      } else if (agreeing > 0) {
        differing++;
      }
    }
    // Short rows leave the header as the only evidence, and it breaks ties.
    int firstLine = lines.get(0).width() > 1 ? 1 : 0;
    return width == 1 ? firstLine : 2 * Math.max(agreeing - differing, 1) + 3 * firstLine;
  }
}
