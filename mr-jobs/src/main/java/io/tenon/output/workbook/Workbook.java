package io.tenon.output.workbook;

import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Streams sheets into an Excel workbook. */
record Workbook(ZipOutputStream zip, Writer text) {
  /** A larger entry needs Zip64, which Excel does not take from a streamed archive. */
  private static final long MAX_SHEET_BYTES = 0xFFFFFFFEL;

  private static final int QUICK_COMPRESSION = 2;
  private static final String RELATIONSHIPS = Markup.SCHEMAS + "officeDocument/2006/relationships";
  private static final String TYPE_PREFIX =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.";

  /** {@code fileName} is for messages. */
  static void write(List<SheetContent> sheets, String fileName, OutputStream out)
      throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, 64 << 10));
        Writer text = new PackingWriter(zip)) {
      zip.setLevel(QUICK_COMPRESSION);
      new Workbook(zip, text).writeParts(sheets, fileName);
    }
  }

  private void writeParts(List<SheetContent> sheets, String fileName) throws IOException {
    List<String> parts =
        IntStream.rangeClosed(1, sheets.size())
            .mapToObj(number -> "worksheets/sheet" + number + ".xml")
            .toList();
    writeContents(parts);
    Styles styles = new Styles();
    StringBuilder listed = new StringBuilder();
    StringBuilder definedNames = new StringBuilder();
    for (int i = 0; i < sheets.size(); i++) {
      String name = Markup.escape(sheets.get(i).name());
      ZipEntry entry = start("xl/" + parts.get(i));
      String shown = sheets.size() > 1 ? fileName + "#" + sheets.get(i).name() : fileName;
      String filter = sheets.get(i).write(text, styles, shown);
      end();
      if (entry.getSize() > MAX_SHEET_BYTES) {
        throw tooMuch(shown, Messages.count(entry.getSize(), "byte") + " of XML", MAX_SHEET_BYTES);
      }
      listed.append(
          "<sheet name=\"" + name + "\" sheetId=\"" + (i + 1) + "\" r:id=\"rId" + (i + 1) + "\"/>");
      if (filter != null) {
        String range = filter.replaceAll("[A-Z]+|\\d+", "\\$$0");
        definedNames.append(
            "<definedName name=\"_xlnm._FilterDatabase\" localSheetId=\"%s\" hidden=\"1\">'%s'!%s</definedName>"
                .formatted(i, name.replace("'", "''"), range));
        definedNames.append(
            "<definedName name=\"_xlnm.Print_Titles\" localSheetId=\"%s\">'%s'!$1:$1</definedName>"
                .formatted(i, name.replace("'", "''")));
      }
    }
    writePart("xl/styles.xml", styles.xml());
    writePart(
        "xl/workbook.xml",
        "<workbook xmlns=\"%s\" xmlns:r=\"%s\"><bookViews><workbookView/></bookViews><sheets>%s</sheets>%s</workbook>"
            .formatted(
                Markup.SPREADSHEET,
                RELATIONSHIPS,
                listed,
                definedNames.isEmpty() ? "" : "<definedNames>" + definedNames + "</definedNames>"));
  }

  /** The lists of parts come first, where programs that tell a file's kind look for them. */
  private void writeContents(List<String> sheetParts) throws IOException {
    StringBuilder types =
        new StringBuilder(type("workbook.xml", "sheet.main") + type("styles.xml", "styles"));
    StringBuilder links = new StringBuilder(link(sheetParts.size() + 1, "styles", "styles.xml"));
    for (int i = 0; i < sheetParts.size(); i++) {
      types.append(type(sheetParts.get(i), "worksheet"));
      links.append(link(i + 1, "worksheet", sheetParts.get(i)));
    }
    writePart(
        "[Content_Types].xml",
        """
        <Types xmlns="%spackage/2006/content-types">
        <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
        <Default Extension="xml" ContentType="application/xml"/>%s</Types>\
        """
            .formatted(Markup.SCHEMAS, types));
    writeLinks("_rels/.rels", link(1, "officeDocument", "xl/workbook.xml"));
    writeLinks("xl/_rels/workbook.xml.rels", links.toString());
  }

  private static String type(String part, String kind) {
    return "<Override PartName=\"/xl/%s\" ContentType=\"%s%s+xml\"/>"
        .formatted(part, TYPE_PREFIX, kind);
  }

  private static String link(int number, String kind, String target) {
    return "<Relationship Id=\"rId%s\" Type=\"%s/%s\" Target=\"%s\"/>"
        .formatted(number, RELATIONSHIPS, kind, target);
  }

  private void writeLinks(String name, String links) throws IOException {
    writePart(
        name,
        "<Relationships xmlns=\"%spackage/2006/relationships\">%s</Relationships>"
            .formatted(Markup.SCHEMAS, links));
  }

  private void writePart(String name, String xml) throws IOException {
    start(name);
    text.write(xml);
    end();
  }

  private ZipEntry start(String name) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    zip.putNextEntry(entry);
    text.write("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
    return entry;
  }

  private void end() throws IOException {
    text.flush();
    zip.closeEntry();
  }

  static BadInputException tooMuch(String name, String what, long limit) {
    return new BadInputException(
        "%s would have %s, and Excel's limit is %s; write a .csv instead"
            .formatted(name, what, Messages.number(limit)));
  }
}
