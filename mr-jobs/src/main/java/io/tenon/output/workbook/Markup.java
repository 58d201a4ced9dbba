package io.tenon.output.workbook;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** The spelling of a workbook's XML. */
final class Markup {
  static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  static final String SPREADSHEET = SCHEMAS + "spreadsheetml/2006/main";

  /**
   * What XML cannot carry or would change, and an underscore that would start one of Excel's
   * escapes. The escape of a control character after it could complete that.
   */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "[&<>\"\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=[xX]\\p{XDigit}{1,4}[_\\x00-\\x1F\\uFFFE\\uFFFF])");

  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Markup() {}

  static String escape(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c >= '\uFFFE' || c == '&' || c == '<' || c == '>' || c == '"' || c == '_') {
        return escapeSpecials(text);
      }
    }
    return text;
  }

  private static String escapeSpecials(String text) {
    return SPECIAL
        .matcher(text)
        .replaceAll(
            match ->
                switch (match.group()) {
                  case "&" -> "&amp;";
                  case "<" -> "&lt;";
                  case ">" -> "&gt;";
                  case "\"" -> "&quot;";
                  case "\r" -> "&#13;";
                  default -> "_x" + HEX.toHexDigits(match.group().charAt(0)) + "_";
                });
  }
}
