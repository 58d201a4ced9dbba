package io.tenon.output.workbook;

import java.util.List;

/** How a sheet is printed: as wide as a page, with its name above and the page's number below. */
final class PrintSetup {
  /** This element comes first in a sheet, and those of {@link #xml} last. */
  static final String FIT_TO_PAGE = "<sheetPr><pageSetUpPr fitToPage=\"1\"/></sheetPr>";

  /** An upright page takes so many characters without becoming small print. */
  private static final int UPRIGHT_CHARS = 135;

  /** A landscape page with more characters could not be read, so a wider sheet takes more pages. */
  private static final int MAX_PAGE_CHARS = 260;

  private PrintSetup() {}

  /** {@code widths} are in characters. Without a grid, a number runs into the text to its right. */
  static String xml(List<Integer> widths, boolean hasGrid) {
    int chars = widths.stream().mapToInt(Integer::intValue).sum();
    return """
    <printOptions gridLines="%s"/>\
    <pageMargins left="0.5" right="0.5" top="0.8" bottom="0.8" header="0.4" footer="0.4"/>\
    <pageSetup orientation="%s" fitToWidth="%s" fitToHeight="0"/>\
    <headerFooter><oddHeader>&amp;L&amp;B&amp;A&amp;B&amp;R&amp;F</oddHeader>\
    <oddFooter>&amp;CPage &amp;P of &amp;N</oddFooter></headerFooter>\
    """
        .formatted(
            hasGrid ? 1 : 0,
            chars > UPRIGHT_CHARS ? "landscape" : "portrait",
            1 + (chars - 1) / MAX_PAGE_CHARS);
  }
}
