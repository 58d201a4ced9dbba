package io.tenon.output.workbook;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers the looks that a workbook's cells have. */
final class Styles {
  /** With this format, not even editing a cell makes a formula or a number of it. */
  static final String TEXT = "@";

  private static final int FIRST_OWN_FORMAT = 164;

  enum Look {
    PLAIN,
    HEADING,
    MARKED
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
        <fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
        <font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
        <fills count="3"><fill><patternFill patternType="none"/></fill>
        <fill><patternFill patternType="gray125"/></fill>
        <fill><patternFill patternType="solid"><fgColor rgb="FFFFE699"/></patternFill></fill></fills>
        <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
        <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
        """);
    xml.append(
        "<cellXfs count=\""
            + (numbers.size() + 1)
            + "\"><xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\" xfId=\"0\"/>");
    for (Style style : numbers.keySet()) {
      int formatId = FIRST_OWN_FORMAT + formats.indexOf(style.format());
      // These are places among the fonts and the fills above.
      int font = style.look() == Look.HEADING ? 1 : 0;
      int fill = style.look() == Look.MARKED ? 2 : 0;
      xml.append(
          "<xf numFmtId=\"%s\" fontId=\"%s\" fillId=\"%s\" borderId=\"0\" xfId=\"0\" applyNumberFormat=\"1\" applyFont=\"1\" applyFill=\"1\"/>"
              .formatted(formatId, font, fill));
    }
    return xml.append(
            "</cellXfs><cellStyles count=\"1\"><cellStyle name=\"Normal\" xfId=\"0\""
                + " builtinId=\"0\"/></cellStyles></styleSheet>")
        .toString();
  }
}
