package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.EmptyLines;
import io.tenon.spec.MergedNumbers;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.TalendType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads sheets as tFileInputExcel does. */
final class ExcelInput {
  private ExcelInput() {}

  static Rows read(Component input) {
    if (!input.isOn("VERSION_2007")) {
      input.refuse(
          "VERSION_2007", "it is off, and Tenon reads no .xls; save the workbook as .xlsx");
    }
    input.refuseIfOn("STOPREAD_ON_EMPTYROW", "Tenon reads all rows of an input");
    Sources.refuseLimit(input);
    List<SchemaColumn> schema = input.schema("FLOW");
    checkColumns(input, schema);
    Parameters parameters = new Parameters(input);
    int header = parameters.count(Option.SKIP, "HEADER");
    int footer = parameters.count(Option.FOOTER, "FOOTER");
    ReadSpec.Builder reading =
        ReadSpec.builder()
            .header(0)
            .skip(header)
            .footer(footer)
            .padShortRows(true)
            .cutLongRows(true)
            .emptyLines(EmptyLines.KEEP)
            .merged(MergedNumbers.ONCE)
            .decimal(Sources.decimalMark(input));
    List<InputFile> sheets = sheetsOf(input);
    boolean hasEdges = header > 0 || footer > 0 || !parameters.byOption.isEmpty();
    if (sheets.size() > 1 && hasEdges && !input.isOn("AFFECT_EACH_SHEET")) {
      input.refuse(
          "AFFECT_EACH_SHEET", "it is off, but Tenon takes a header and footer off each sheet");
    }
    warnOfCells(input, schema);
    Predicate<SchemaColumn> isTrimmed =
        column -> !input.has("TRIMALL") || InputCaveats.isTrimmed(input, column);
    InputCaveats.warnOfValues(input, schema, isTrimmed);
    // Talend reads an empty cell as null, in a column of text too.
    Rows rows =
        Sources.rows(
            parameters, sheets.get(0).path(), reading, schema, isTrimmed, Field.Empty.NULL);
    return rows.from(rows.source().withFiles(sheets));
  }

  private static void checkColumns(Component input, List<SchemaColumn> schema) {
    if (!input.constant("FIRST_COLUMN", "1").equals("1")) {
      input.refuse(
          "FIRST_COLUMN", "Tenon starts at the first column that has a value, so it must be 1");
    }
    String last = input.constant("LAST_COLUMN", "");
    if (!last.isEmpty() && !(last.matches("\\d{1,9}") && Integer.parseInt(last) >= schema.size())) {
      input.refuse("LAST_COLUMN", "it must not come before the last column of the schema");
    }
    if (schema.stream().anyMatch(column -> column.type() == TalendType.DYNAMIC)) {
      input.refuse("schema", "a Dynamic column is imported only for delimited text");
    }
  }

  private static List<InputFile> sheetsOf(Component input) {
    Template book = input.path("FILENAME", input.name);
    List<InputFile> whole = List.of(new InputFile.Named(input, book));
    if (input.isOn("ALL_SHEETS")) {
      input.warn(
          "Talend reads all sheets, hidden ones too; Tenon reads the one visible sheet that holds"
              + " data, and stops if there are several");
      return whole;
    }
    List<InputFile> sheets = new ArrayList<>();
    for (Map<String, String> row : input.table("SHEETLIST")) {
      Template name = input.translate("SHEETLIST", () -> sheetName(input, row), Template.of(""));
      sheets.add(new InputFile.Named(input, book.then(Template.of("#")).then(name)));
    }
    if (sheets.isEmpty()) {
      input.refuse("SHEETLIST", "it names no sheet");
    }
    return sheets.isEmpty() ? whole : sheets;
  }

  private static Template sheetName(Component input, Map<String, String> row) {
    Variables.Value name = input.context.evaluate(row.getOrDefault("SHEETNAME", ""));
    boolean isPattern =
        "true".equals(row.get("USE_REGEX"))
            && !(name.text().parameters().isEmpty()
                && name.text().text().matches("[\\p{L}\\p{N} _-]+"));
    if (isPattern || name.type() != Literal.Type.STRING) {
      throw new Untranslatable("Tenon finds a sheet by its name, and not by a pattern or position");
    }
    return name.text();
  }

  private static void warnOfCells(Component input, List<SchemaColumn> schema) {
    input.warn(
        "Tenon starts at a sheet's first column with a value, and ends at its last row with one;"
            + " Talend starts at column A, and also reads empty rows that only have a format");
    input.warn(
        "Tenon fills in text or a date that is merged downwards, and keeps an error such as #N/A;"
            + " Talend has null there");
    input.warnOfColumns(
        Caveat.Concern.ROWS,
        schema,
        SchemaColumn::isText,
        "a cell in %s that is no text comes as Tenon spells it, such as 45.50 or 2026-03-01; Talend"
            + " has 45.5, and Java's text of a date");
    input.warnOfColumns(
        Caveat.Concern.VALUES,
        schema,
        column -> column.type() == TalendType.DATE,
        "a date cell in %s comes as 2026-03-01; Talend writes it in the output's pattern");
  }
}
