package io.tenon.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes bookings as Excel saves them: with shared strings, and with number and date cells. */
final class BankSheet {
  static final List<String> COLUMNS = List.of("id", "date", "name", "purpose", "amount");

  private static final String MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
  private static final String LINKS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);

  private final ZipOutputStream zip;
  private final Writer out;
  private final Map<String, Integer> strings = new LinkedHashMap<>();

  private BankSheet(ZipOutputStream zip) {
    this.zip = zip;
    out = new BufferedWriter(new OutputStreamWriter(zip, UTF_8));
  }

  static void write(Path path, long rows, LongFunction<Exports.Booking> booking)
      throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
      BankSheet sheet = new BankSheet(zip);
      sheet.writeContents();
      sheet.writeCells(rows, booking);
      sheet.writeStrings();
    }
  }

  private Writer part(String name) throws IOException {
    out.flush();
    zip.putNextEntry(new ZipEntry(name));
    return out.append("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\r\n");
  }

  private static String links(String... typesAndTargets) {
    StringBuilder xml =
        new StringBuilder(
            "<Relationships"
                + " xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\">");
    for (int i = 0; i < typesAndTargets.length; i += 2) {
      xml.append(
          "<Relationship Id=\"r%d\" Type=\"%s/%s\" Target=\"%s\"/>"
              .formatted(i, LINKS, typesAndTargets[i], typesAndTargets[i + 1]));
    }
    return xml + "</Relationships>";
  }

  private void writeContents() throws IOException {
    part("_rels/.rels").append(links("officeDocument", "xl/workbook.xml"));
    part("xl/_rels/workbook.xml.rels")
        .append(
            links("worksheet", "sheet.xml", "styles", "styles.xml", "sharedStrings", "texts.xml"));
    part("xl/workbook.xml")
        .append(
            "<workbook xmlns=\"%s\" xmlns:r=\"%s\"><sheets><sheet name=\"Bank\" sheetId=\"1\" r:id=\"r0\"/></sheets></workbook>"
                .formatted(MAIN, LINKS));
    part("xl/styles.xml")
        .append(
            "<styleSheet xmlns=\"%s\"><cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"14\"/><xf numFmtId=\"4\"/></cellXfs></styleSheet>"
                .formatted(MAIN));
  }

  private void writeCells(long rows, LongFunction<Exports.Booking> booking) throws IOException {
    part("xl/sheet.xml")
        .append("<worksheet xmlns=\"%s\"><dimension ref=\"A1:E%d\"/>".formatted(MAIN, rows + 1))
        .append("<sheetData><row r=\"1\">");
    for (int column = 0; column < COLUMNS.size(); column++) {
      writeText((char) ('A' + column) + "1", COLUMNS.get(column));
    }
    for (long row = 2; row <= rows + 1; row++) {
      Exports.Booking line = booking.apply(row - 2);
      out.append("</row><row r=\"" + row + "\" spans=\"1:5\">");
      writeCell("A" + row, "", line.id());
      writeCell("B" + row, " s=\"1\"", ChronoUnit.DAYS.between(DAY_ZERO, line.date()));
      writeText("C" + row, line.name());
      writeText("D" + row, line.purpose());
      writeCell("E" + row, " s=\"2\"", asExcelStores(line.cents() / 100.0));
    }
    out.append("</row></sheetData></worksheet>");
  }

  /** Excel writes 17 digits of a fraction, so 0.1 + 0.2 keeps its noise. */
  private static String asExcelStores(double number) {
    return new BigDecimal(number).round(new MathContext(17)).stripTrailingZeros().toPlainString();
  }

  private void writeText(String place, String text) throws IOException {
    writeCell(place, " t=\"s\"", strings.computeIfAbsent(text, unused -> strings.size()));
  }

  private void writeCell(String place, String attributes, Object value) throws IOException {
    out.append("<c r=\"" + place + "\"" + attributes + "><v>" + value + "</v></c>");
  }

  private void writeStrings() throws IOException {
    part("xl/texts.xml").append("<sst xmlns=\"" + MAIN + "\">");
    for (String text : strings.keySet()) {
      out.append("<si><t>" + text.replace("&", "&amp;") + "</t></si>");
    }
    out.append("</sst>").flush();
  }
}
