package io.tenon.input.text.layout;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.key.spelling.Spelling;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.KeyType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the first lines of a file look like, each compared with the lines below it. */
final class LineProfiles {
  /**
   * Words that stand for a missing value so often that they make no header and break no pattern.
   */
  static final List<String> MARKERS =
      List.of("NULL", "null", "NA", "N/A", "n/a", "NaN", "nan", "None", "-");

  private static final int ROWS_COMPARED = 100;

  /** How a line's cells stand to the columns of numbers and dates below them. */
  record Contrast(int names, int values) {}

  /** The first line that is neither a gap nor {@code sep=}. */
  final int first;

  /** How many columns the table uses, and how many fields its rows have. */
  final int width;

  final int fields;
  private final List<Line> lines;
  private final NullMatcher nulls;
  private final SpellingDetector detector = new SpellingDetector();

  LineProfiles(FirstRecords head) {
    nulls = new NullMatcher(Nulls.inText(head.options.nulls()));
    lines = head.lines;
    int start = 0;
    while (start < lines.size() && (lines.get(start).isGap() || isSepLine(lines.get(start)))) {
      start++;
    }
    first = start;
    List<Line> body = head.body(first);
    // Titles come first, so the later half says more about the table, unless it has ragged rows.
    List<Line> later = body.subList(body.size() > 2 ? body.size() / 2 : 0, body.size());
    int overall = Line.usualWidth(body);
    boolean ragged =
        overall > 1
            && body.get(0).width() == overall
            && later.stream().anyMatch(line -> line.width() == overall);
    fields = ragged ? overall : Line.usualWidth(later);
    int used = 1;
    for (Line line : body) {
      used = line.width() == fields ? Math.max(used, line.usedWidth()) : used;
    }
    width = used;
  }

  private static boolean isSepLine(Line line) {
    String cell = line.cells().get(0);
    return line.usedWidth() == 1 && cell.length() <= 5 && cell.regionMatches(true, 0, "sep=", 0, 4);
  }

  /** Null for a cell that is null. An order number such as {@code #1001} counts as a number. */
  private @Nullable Spelling spellingOf(String cell) {
    boolean numbered =
        cell.length() > 1 && cell.charAt(0) == '#' && Character.isDigit(cell.charAt(1));
    Slice value = Slice.of(numbered ? cell.substring(1) : cell).trim();
    return nulls.isNull(value) ? null : detector.of(value);
  }

  List<String> cells(int line) {
    return lines.get(line).cells();
  }

  /** A line's numbers and dates. */
  List<String> values(int line) {
    return cells(line).stream()
        .filter(cell -> Optional.ofNullable(spellingOf(cell)).filter(Spelling::isValue).isPresent())
        .map(String::strip)
        .toList();
  }

  static boolean isYear(String value) {
    return value.matches("(19|20)\\d\\d");
  }

  boolean isAllNames(int line) {
    return values(line).stream().allMatch(LineProfiles::isYear);
  }

  /** How many of a line's cells are filled. An index column has no name. */
  int filled(int line) {
    int filled = lines.get(line).filledCells();
    return filled + (filled > 0 && cells(line).get(0).isBlank() ? 1 : 0);
  }

  /** Whether it is a label with its value, or one phrase with commas in it. */
  boolean isRemark(int line) {
    String cell = cells(line).get(0).strip();
    return lines.get(line).isLabelled()
        || (cell.contains(" ")
            && cells(line).stream()
                .skip(1)
                .allMatch(next -> next.isEmpty() || next.startsWith(" ")));
  }

  /** The filled cells of a column below a line, up to where a gap may end the table. */
  List<String> below(int line, int column) {
    return below(line, cells(line), column);
  }

  /** The filled cells of a column below a line, without the lines that have just these cells. */
  private List<String> below(int line, List<String> cells, int column) {
    List<String> below = new ArrayList<>();
    for (int i = line + 1, rows = 0; i < lines.size() && rows < ROWS_COMPARED; i++) {
      if (lines.get(i).isGap() && rows > 4) {
        break;
      }
      if (!lines.get(i).isGap() && !cells(i).equals(cells)) {
        rows++;
        String cell = column < lines.get(i).width() ? cells(i).get(column).strip() : "";
        if (spellingOf(cell) != null) {
          below.add(cell);
        }
      }
    }
    return below;
  }

  /**
   * {@code NUM} or {@code DATE} if the cells are such, apart from a few markers; else {@code TEXT}.
   */
  private KeyType typeOf(List<String> cells) {
    int numbers = 0;
    int dates = 0;
    Set<String> others = new HashSet<>();
    for (String cell : cells) {
      Spelling spelling = requireNonNull(spellingOf(cell));
      numbers += spelling.isNumber() ? 1 : 0;
      dates += spelling.isDate() ? 1 : 0;
      if (!spelling.isValue()) {
        others.add(cell);
      }
    }
    if (numbers + dates < Math.max(others.size(), 1)) {
      return KeyType.TEXT;
    }
    return numbers >= dates ? KeyType.NUM : KeyType.DATE;
  }

  boolean hasValueColumn() {
    return IntStream.range(0, width)
        .anyMatch(column -> typeOf(below(first, column)) != KeyType.TEXT);
  }

  /** A word that comes again in its column is no name, and a date above numbers is one. */
  Contrast contrast(int line) {
    return contrast(cells(line), line);
  }

  /** Holds any cells against the columns below a line. */
  Contrast contrast(List<String> cells, int line) {
    int names = 0;
    int values = 0;
    for (int column = 0; column < cells.size(); column++) {
      Spelling spelling = spellingOf(cells.get(column));
      List<String> below = spelling == null ? List.of() : below(line, cells, column);
      KeyType type = typeOf(below);
      if (spelling != null
          && spelling.isValue()
          && (below.isEmpty() || type == (spelling.isNumber() ? KeyType.NUM : KeyType.DATE))) {
        values++;
      } else if (type != KeyType.TEXT && !comesAgain(cells.get(column).strip(), below)) {
        names++;
      }
    }
    return new Contrast(names, values);
  }

  /**
   * A code comes again if another is built like it. A marker always may, and so may a number behind
   * a sign, such as {@code <5} or {@code *17}.
   */
  private static boolean comesAgain(String cell, List<String> below) {
    String shape = shapeOf(cell);
    return below.contains(cell)
        || MARKERS.contains(cell)
        || shape.matches("[<>]=? ?9.*|[^a9]+9[^a]*")
        || (shape.contains("9") && below.stream().anyMatch(other -> shapeOf(other).equals(shape)));
  }

  /** Whether a cell comes again in its column, or is a code or address built like those below. */
  boolean resemblesRows(int line) {
    for (int column = 0; column < lines.get(line).width(); column++) {
      String cell = cells(line).get(column).strip();
      String shape = shapeOf(cell);
      List<String> below = below(line, column);
      boolean code = shape.contains("9");
      long alike =
          below.stream()
              .filter(
                  other ->
                      shapeOf(other).equals(shape)
                          || (code && cell.length() >= 16 && other.length() == cell.length()))
              .count();
      boolean built = (code || shape.matches(".*(@|a\\.a).*")) && 2 * alike > below.size();
      if (built
          || below.contains(cell)
          || (comesAgain(cell, below) && typeOf(below) != KeyType.TEXT)) {
        return true;
      }
    }
    return false;
  }

  private static String shapeOf(String cell) {
    return cell.contains("@") || cell.contains("://")
        ? "@"
        : cell.replaceAll("\\p{L}+", "a").replaceAll("\\d+", "9");
  }
}
