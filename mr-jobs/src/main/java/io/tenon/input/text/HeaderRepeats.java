package io.tenon.input.text;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Words;
import io.tenon.format.Defect;
import io.tenon.format.Row;
import io.tenon.spec.RepeatedHeader;
import java.util.List;

/** Knows the header and titles of a file when they come again, as {@code cat} leaves them. */
final class HeaderRepeats {
  private static final int CASE_BIT = 0x20;

  private final TextTable table;
  private final FileLayout layout;
  private final FileLayout.HeaderBlock top;
  private final Words names;
  private final Words titles;

  /**
   * The names' length with their delimiters, which is the same in any order; -1 for fewer than two.
   */
  private final int headerBytes;

  private final int firstByte;

  HeaderRepeats(TextTable table, FileLayout layout) {
    this.table = table;
    this.layout = layout;
    top = layout.headerBlock();
    boolean kept = table.options().repeatedHeader() == RepeatedHeader.KEEP;
    names = new Words(kept ? List.of() : top.names());
    titles = new Words(kept ? List.of() : top.titles());
    firstByte =
        names.size() > 0 && names.get(0).length > 0 ? (names.get(0)[0] & 0xFF) | CASE_BIT : 0;
    headerBytes =
        names.size() < 2
            ? -1
            : Slice.of(String.join(layout.dialect().delimiter().text(), top.rawNames())).length();
  }

  boolean isHeader(Row row) {
    int first = row.firstByte(0);
    if (((first | CASE_BIT) != firstByte && first > '\'') || row.size() != names.size()) {
      return false;
    }
    for (int field = 0; field < names.size(); field++) {
      Slice value = row.value(field).trim();
      // One value that is the name in another case is no evidence of a header.
      if (!value.contentEquals(names.get(field))
          && (names.size() == 1 || !equalsIgnoringCase(value, names.get(field)))) {
        return false;
      }
    }
    return row.defect() == Defect.NONE;
  }

  /**
   * Whether the header or a title can have a first value that starts with this byte, unless it is
   * padded.
   */
  boolean mayStartWith(int first) {
    boolean may = (first | CASE_BIT) == firstByte || first <= '\'';
    for (int i = 0; i < titles.size(); i++) {
      byte[] title = titles.get(i);
      // The dialect's quote may start it.
      may |=
          (title.length > 0 && first == (title[0] & 0xFF))
              || (title.length > 1
                  && !Character.isLetterOrDigit(title[0])
                  && first == (title[1] & 0xFF));
    }
    return may;
  }

  /** The length of the header in any order. */
  int headerBytes() {
    return headerBytes;
  }

  /** Whether a repeat of the header, or of a line around it, could be data all the same. */
  boolean mayBeData(Row row, PatternMatcher pattern) {
    if (row.size() != names.size()) {
      return false;
    }
    int exact = 0;
    for (int field = 0; field < names.size(); field++) {
      exact +=
          names.get(field).length > 0 && row.value(field).trim().contentEquals(names.get(field))
              ? 1
              : 0;
    }
    if (exact > 1 || table.options().repeatedHeader() == RepeatedHeader.SKIP) {
      return false;
    }
    int columns = Math.min(names.size() + layout.lackingColumns(), table.columns().size());
    for (int column = 0; column < columns; column++) {
      if (layout.lacks(column) || layout.fieldOf(column) >= row.size()) {
        continue;
      }
      Slice name = row.value(layout.fieldOf(column)).trim();
      if ((table.columns().get(column).type().isChecked() && !name.isEmpty())
          || pattern.isOutOfPlace(column, name)) {
        return false;
      }
    }
    return true;
  }

  private static boolean equalsIgnoringCase(Slice value, byte[] name) {
    boolean equal = value.length() == name.length;
    for (int i = 0; equal && i < name.length; i++) {
      equal =
          Character.toLowerCase(value.bytes()[value.from() + i]) == Character.toLowerCase(name[i]);
    }
    return equal;
  }

  /** For a row that is not {@link #isHeader the header} itself. */
  boolean isHeaderInAnotherOrder(Row row) {
    if (row.raw().length() != headerBytes || row.size() != names.size()) {
      return false;
    }
    for (int field = 0; field < names.size(); field++) {
      if (!names.contains(row.value(field).trim())) {
        return false;
      }
    }
    return row.values().stream().sorted().toList().equals(top.names().stream().sorted().toList());
  }

  boolean isTitle(Row row) {
    return titles.size() > 0 && titles.contains(row.text().trim());
  }
}
