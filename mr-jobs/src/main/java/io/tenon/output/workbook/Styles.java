package io.tenon.output.workbook;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the looks that a workbook's cells have. */
final class Styles {
  /** With this format, not even editing a cell makes a formula or a number of it. */
  static final String TEXT = "@";

  private static final int FIRST_OWN_FORMAT = 164;

  private static final int USUAL_POINTS = 11;
  private static final int TITLE_POINTS = 14;
  private static final int MAX_ROW_POINTS = 409;
  private static final String WRAP =
      "<alignment horizontal=\"left\" vertical=\"top\" wrapText=\"1\" indent=\"1\"/>";

  private static final String RIGHT =
      "<alignment horizontal=\"right\" vertical=\"top\" wrapText=\"1\"/>";

  /** Its numbers are places among the fonts, the fills and the borders of {@link #xml}. */
  enum Look {
    PLAIN(0, 0, 0, ""),
    HEADING(1, 0, 0, ""),
    MARKED(0, 2, 0, ""),
    WRAPPED(0, 0, 0, WRAP),
    TITLE(2, 0, 0, WRAP),
    SUBTITLE(1, 0, 0, WRAP),
    FIGURE(0, 0, 0, RIGHT),
    TEXT_HEADER(1, 3, 0, WRAP),
    FIGURE_HEADER(1, 3, 0, RIGHT),
    TEXT_TOTAL(1, 0, 1, WRAP),
    FIGURE_TOTAL(1, 0, 1, RIGHT);

    private final int font;
    private final int fill;
    private final int border;
    private final String alignment;

    Look(int font, int fill, int border, String alignment) {
      this.font = font;
      this.fill = fill;
      this.border = border;
      this.alignment = alignment;
    }

    /** The height of a text that wraps in so much room. Both widths are in characters. */
    int pointsFor(int width, int room) {
      int size = this == TITLE ? TITLE_POINTS : USUAL_POINTS;
      // The indent takes some of the room, and breaks between words leave part of a line empty.
      double fullLines = (double) width * size / USUAL_POINTS / (room - 2);
      int lines = fullLines <= 1 ? 1 : (int) Math.ceil(1.1 * fullLines);
      return Math.min(lines * (size + 4), MAX_ROW_POINTS);
    }
  }

  private record Style(String format, Look look) {}

  private final Map<Style, Integer> numbers = new LinkedHashMap<>();

  /** Style 0 is that of the cells which are not written. */
  int numberOf(String format, Look look) {
    return numbers.computeIfAbsent(new Style(format, look), style -> numbers.size() + 1);
  }

  String xml() {
    List<String> formats = numbers.keySet().stream().map(Style::format).distinct().toList();
    StringBuilder xml = new StringBuilder("<styleSheet xmlns=\"" + Markup.SPREADSHEET + "\">");
    if (!formats.isEmpty()) {
      xml.append("<numFmts count=\"" + formats.size() + "\">");
      for (int i = 0; i < formats.size(); i++) {
        String code = Markup.escape(formats.get(i));
        xml.append(
            "<numFmt numFmtId=\"%s\" formatCode=\"%s\"/>".formatted(FIRST_OWN_FORMAT + i, code));
      }
      xml.append("</numFmts>");
    }
    xml.append(
        """
        <fonts count="3"><font><sz val="11"/><name val="Calibri"/></font>
        <font><b/><sz val="11"/><name val="Calibri"/></font>
        <font><b/><sz val="14"/><name val="Calibri"/></font></fonts>
        <fills count="4"><fill><patternFill patternType="none"/></fill>
        <fill><patternFill patternType="gray125"/></fill>
        <fill><patternFill patternType="solid"><fgColor rgb="FFFFE699"/></patternFill></fill>
        <fill><patternFill patternType="solid"><fgColor rgb="FFE8ECF1"/></patternFill></fill></fills>
        <borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border>
        <border><left/><right/><top style="thin"><color auto="1"/></top><bottom/><diagonal/></border></borders>
        <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
        """);
    xml.append(
        "<cellXfs count=\""
            + (numbers.size() + 1)
            + "\"><xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\" xfId=\"0\"/>");
    for (Style style : numbers.keySet()) {
      int formatId = FIRST_OWN_FORMAT + formats.indexOf(style.format());
      Look look = style.look();
      xml.append(
          "<xf numFmtId=\"%s\" fontId=\"%s\" fillId=\"%s\" borderId=\"%s\" xfId=\"0\" applyNumberFormat=\"1\" applyFont=\"1\" applyFill=\"1\" applyBorder=\"1\" applyAlignment=\"1\">%s</xf>"
              .formatted(formatId, look.font, look.fill, look.border, look.alignment));
    }
    return xml.append(
            "</cellXfs><cellStyles count=\"1\"><cellStyle name=\"Normal\" xfId=\"0\""
                + " builtinId=\"0\"/></cellStyles></styleSheet>")
        .toString();
  }
}
