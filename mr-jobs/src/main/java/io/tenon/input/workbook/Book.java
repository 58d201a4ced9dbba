package io.tenon.input.workbook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Columns;
import io.tenon.format.TextSource;
import io.tenon.spec.BadInputException;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.ScratchFile;
import io.tenon.storage.codec.ArchiveStream;
import io.tenon.storage.codec.ZipDirectory;
import io.tenon.storage.codec.ZipMember;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A workbook's table of contents. */
public final class Book {
  /** What a workbook says of the stored results of its formulas. */
  enum Calculation {
    DONE,
    /** It is saved without calculating. */
    MANUAL,
    /** It asks to be calculated when it is opened. */
    DUE
  }

  private record Link(String type, @Nullable ZipMember part) {}

  private final TextSource file;
  private final String name;
  private final java.nio.file.Path scratchFolder;
  private final Map<String, ZipMember> parts = new HashMap<>();
  private final Map<String, ZipMember> sheets = new LinkedHashMap<>();
  private final Map<String, Link> links;
  private final Set<String> hiddenSheets = new HashSet<>();
  private DateSystem dates = DateSystem.FROM_1900;
  private Calculation calculation = Calculation.DONE;

  /** Refuses a zip archive that is no workbook. */
  public Book(StoredFile stored, Configuration conf) throws IOException {
    scratchFolder = ScratchFile.folder(conf);
    file = stored.bytes(conf);
    name = stored.name();
    for (ZipMember part : ZipDirectory.list(file, stored.length(), stored.expansionLimit())) {
      parts.put(part.name().toLowerCase(Locale.ROOT), part);
    }
    ZipMember main = linked(linksOf(""), "/officeDocument");
    if (main == null || !main.name().toLowerCase(Locale.ROOT).endsWith(".xml")) {
      throw new BadInputException(
          name,
          name
              + (main == null
                  ? " is a zip archive, which is read only if it is in no other, and is named on"
                      + " its own or ends in .zip"
                  : " is a binary Excel workbook (.xlsb); save it as .xlsx"));
    }
    links = linksOf(main.name());
    readContents(main);
  }

  private Xml open(ZipMember part) throws IOException {
    return new Xml(part, file, name);
  }

  private @Nullable ZipMember partAt(String path) {
    return parts.get(path.toLowerCase(Locale.ROOT));
  }

  /** A part's links, by their ids. The empty name stands for the whole file. */
  private Map<String, Link> linksOf(String partName) throws IOException {
    String folder = partName.substring(0, partName.lastIndexOf('/') + 1);
    ZipMember list = partAt(folder + "_rels/" + partName.substring(folder.length()) + ".rels");
    Map<String, Link> found = new HashMap<>();
    if (list != null) {
      try (Xml xml = open(list)) {
        while (xml.next()) {
          String target = xml.attribute("Target");
          String absolute = target.startsWith("/") ? target : "/" + folder + target;
          ZipMember part = partAt(new Path(null, null, absolute).toUri().getPath().substring(1));
          found.put(xml.attribute("Id"), new Link(xml.attribute("Type"), part));
        }
      }
    }
    return found;
  }

  private static @Nullable ZipMember linked(Map<String, Link> links, String type) {
    return links.values().stream()
        .filter(link -> link.type().endsWith(type))
        .findAny()
        .map(Link::part)
        .orElse(null);
  }

  private void readContents(ZipMember main) throws IOException {
    try (Xml xml = open(main)) {
      if (!xml.next() || !xml.is("workbook")) {
        throw BadInputException.about(name, "is an Office document, but not an Excel workbook");
      }
      boolean likeExcel2007 = false;
      while (xml.next()) {
        likeExcel2007 |= xml.is("fileVersion") && xml.attribute("rupBuild").equals("4505");
        // XlsxWriter signs its files as Excel 2007, which cannot itself save a date before 1900.
        if (likeExcel2007
            && xml.is("calcPr")
            && xml.attribute("calcId").equals("124519")
            && dates == DateSystem.FROM_1900) {
          dates = DateSystem.FROM_1900_BOTH_WAYS;
        }
        if (xml.is("workbookPr") && xml.isOn("date1904")) {
          dates = DateSystem.FROM_1904;
        } else if ((xml.is("fileVersion") && xml.attribute("appName").equals("Calc"))
            || (xml.is("workbookPr") && xml.isOff("dateCompatibility"))) {
          dates = DateSystem.FROM_1899;
        } else if (xml.is("calcPr") && xml.isOn("fullCalcOnLoad")) {
          calculation = Calculation.DUE;
        } else if (xml.is("calcPr") && xml.isOff("calcOnSave")) {
          calculation = Calculation.MANUAL;
        } else if (xml.is("sheet") && !xml.attribute("id").isEmpty()) {
          // A sheet without an id is an old module of macros.
          Link link = links.get(xml.attribute("id"));
          if (link == null || link.part() == null) {
            throw xml.damaged("it lacks its sheet " + Messages.quote(xml.attribute("name")));
          }
          String sheet = Xml.unescape(xml.attribute("name"));
          sheets.put(sheet, link.part());
          if (List.of("hidden", "veryHidden").contains(xml.attribute("state"))) {
            hiddenSheets.add(sheet);
          }
        }
      }
    }
  }

  public List<String> sheetNames() {
    return List.copyOf(sheets.keySet());
  }

  /** Reads a sheet through, for its width. The default is the only visible one with data. */
  Sheet sheet(@Nullable String wanted, ReadSpec options) throws IOException {
    String chosen = wanted == null ? onlyFilled() : named(wanted);
    ZipMember part = requireNonNull(sheets.get(chosen));
    List<CellFormat> formats = formats();
    SheetSurvey survey;
    try (Xml xml = open(part)) {
      survey = new SheetSurvey(xml, formats);
    }
    ZipMember shared = linked(links, "/sharedStrings");
    try (SharedStrings texts =
        shared == null ? null : new SharedStrings(open(shared), scratchFolder)) {
      survey.lookUpTexts(texts);
    }
    List<Merge> merges = List.of();
    if (!survey.mergedDownwards.isEmpty()) {
      try (Xml xml = open(part)) {
        merges = survey.merges(xml, name + "#" + chosen, options);
      }
    }
    List<Area> totals = totalsRowsOf(part);
    // A totals row stays in the text if --footer counts it, or if --footer 0 says that it is data.
    totals.removeIf(
        row ->
            Objects.equals(options.footer(), 0)
                || survey.rowsFrom(row.firstRow()) <= options.footerRecords());
    for (Area row : totals) {
      int rest = survey.rowsFrom(row.firstRow());
      if (rest > 1 && options.footer() == null) {
        throw new BadInputException(
            name + "#" + chosen,
            "row",
            row.firstRow(),
            options.advise(
                "this is the totals row of a table, and more follows; give --footer %d to leave all"
                    + " that out, or --footer 0 if it is data",
                rest));
      }
    }
    return new Sheet(
        chosen,
        part,
        survey.kept,
        shared,
        formats,
        dates,
        survey.uncalculatedColumns(calculation),
        survey.firstColumn,
        survey.lastColumn,
        survey.typedColumns,
        merges,
        totals,
        totals.stream().anyMatch(row -> survey.rowsFrom(row.firstRow()) == 1) ? 1 : 0,
        requireNonNullElse(options.decimal(), DecimalMark.POINT));
  }

  private List<Area> totalsRowsOf(ZipMember sheet) throws IOException {
    List<Area> rows = new ArrayList<>();
    for (Link link : linksOf(sheet.name()).values()) {
      if (link.type().endsWith("/table") && link.part() != null) {
        try (Xml xml = open(link.part())) {
          if (xml.next() && xml.isOn("totalsRowCount")) {
            Area table = Area.of(xml);
            int row = table.lastRow();
            rows.add(new Area(row, table.firstColumn(), row, table.lastColumn()));
          }
        }
      }
    }
    rows.sort(Comparator.comparingInt(Area::firstRow));
    return rows;
  }

  private String named(String wanted) {
    return Stream.concat(
            sheetNames().stream().filter(wanted::equals),
            sheetNames().stream().filter(sheet -> Columns.fold(sheet).equals(Columns.fold(wanted))))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "%s has no sheet %s; its sheets are %s"
                        .formatted(name, Messages.quote(wanted), Messages.list(sheetNames()))));
  }

  private List<String> filledSheets(boolean hidden) throws IOException {
    List<String> filled = new ArrayList<>();
    for (Map.Entry<String, ZipMember> sheet : sheets.entrySet()) {
      if (hiddenSheets.contains(sheet.getKey()) == hidden) {
        try (Xml xml = open(sheet.getValue())) {
          if (new XmlCells(xml).next()) {
            filled.add(sheet.getKey());
          } else {
            xml.verifyRest();
          }
        }
      }
    }
    return filled;
  }

  private String onlyFilled() throws IOException {
    List<String> filled = filledSheets(/* hidden= */ false);
    List<String> choices = filled.isEmpty() ? filledSheets(/* hidden= */ true) : filled;
    if (filled.size() != 1 && !choices.isEmpty()) {
      throw BadInputException.about(
          name,
          "has data %s sheets %s; name one, as in %s"
              .formatted(
                  filled.isEmpty() ? "only in the hidden" : "in the",
                  Messages.list(choices),
                  Messages.shellWord(name + "#" + choices.get(0))));
    }
    return Stream.concat(filled.stream(), sheetNames().stream())
        .findFirst()
        .orElseThrow(() -> ArchiveStream.damaged(name, "it has no sheet"));
  }

  /** The number formats, by the number of a cell's style. */
  private List<CellFormat> formats() throws IOException {
    ZipMember styles = linked(links, "/styles");
    if (styles == null) {
      return List.of();
    }
    Map<Integer, CellFormat> byId = new HashMap<>();
    List<CellFormat> formats = new ArrayList<>();
    try (Xml xml = open(styles)) {
      while (xml.next()) {
        boolean codes = xml.is("numFmts");
        boolean listed = codes || xml.is("cellXfs");
        while (listed && xml.nextWithin(codes ? "numFmts" : "cellXfs")) {
          int id = xml.numberIn("numFmtId", 0);
          if (xml.is("numFmt")) {
            byId.put(id, CellFormat.of(xml.attribute("formatCode")));
          } else if (xml.is("xf")) {
            formats.add(byId.computeIfAbsent(id, CellFormat::builtIn));
          }
        }
      }
    }
    return formats;
  }
}
