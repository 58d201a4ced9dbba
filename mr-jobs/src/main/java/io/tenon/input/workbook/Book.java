package io.tenon.input.workbook;

import static java.util.Objects.requireNonNull;

import io.tenon.format.Columns;
import io.tenon.format.TextSource;
import io.tenon.spec.BadInputException;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.UsageException;
import io.tenon.storage.codec.ArchiveStream;
import io.tenon.storage.codec.ZipDirectory;
import io.tenon.storage.codec.ZipMember;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A workbook's table of contents. */
public final class Book {
  private record Link(String type, @Nullable ZipMember part) {}

  private final TextSource file;
  private final String name;
  private final Map<String, ZipMember> parts = new HashMap<>();
  private final Map<String, ZipMember> sheets = new LinkedHashMap<>();
  private final Map<String, Link> links;
  private boolean from1904;
  private boolean awaitsCalculation;

  /** Refuses a zip archive that is no workbook. */
  public Book(StoredFile stored, Configuration conf) throws IOException {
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

  /** By their ids. The empty name stands for the whole file. */
  private Map<String, Link> linksOf(String partName) throws IOException {
    String folder = partName.substring(0, partName.lastIndexOf('/') + 1);
    ZipMember list =
        parts.get(
            (folder + "_rels/" + partName.substring(folder.length()) + ".rels")
                .toLowerCase(Locale.ROOT));
    Map<String, Link> found = new HashMap<>();
    if (list != null) {
      try (Xml xml = open(list)) {
        while (xml.next()) {
          String target = xml.attribute("Target");
          String path =
              new Path(null, null, target.startsWith("/") ? target : "/" + folder + target)
                  .toUri()
                  .getPath();
          found.put(
              xml.attribute("Id"),
              new Link(
                  xml.attribute("Type"), parts.get(path.substring(1).toLowerCase(Locale.ROOT))));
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
        throw new BadInputException(name, name + " is an Office document, but no Excel workbook");
      }
      while (xml.next()) {
        from1904 |= xml.is("workbookPr") && xml.isOn("date1904");
        awaitsCalculation |= xml.is("calcPr") && xml.isOn("fullCalcOnLoad");
        if (xml.is("sheet")) {
          Link link = links.get(xml.attribute("id"));
          if (link == null || link.part() == null) {
            throw xml.damaged("it lacks its sheet " + Messages.quote(xml.attribute("name")));
          }
          sheets.put(Xml.unescape(xml.attribute("name")), link.part());
        }
      }
    }
  }

  public List<String> sheetNames() {
    return List.copyOf(sheets.keySet());
  }

  /** Reads it once through, for its width. Without a name, it is the only one that holds data. */
  public Sheet sheet(@Nullable String wanted, DecimalMark mark) throws IOException {
    String chosen = wanted == null ? onlyFilled() : named(wanted);
    ZipMember part = requireNonNull(sheets.get(chosen));
    int firstColumn = Integer.MAX_VALUE;
    int lastColumn = 0;
    boolean calculated = !awaitsCalculation;
    List<CellFormat> formats = formats();
    BitSet dates = new BitSet();
    BitSet fractions = new BitSet();
    try (Xml xml = open(part)) {
      for (Cells cells = new Cells(xml); cells.next(); ) {
        firstColumn = Math.min(firstColumn, cells.column);
        lastColumn = Math.max(lastColumn, cells.column);
        // Programs that cannot calculate store a zero, and leave the rest to Excel.
        calculated |= cells.formula && cells.value != null && !cells.value.equals("0");
        if (cells.value != null && cells.isNumber()) {
          CellFormat format = cells.format(formats);
          if (format.isDate()) {
            dates.set(cells.column);
          } else if (format.decimals() > 0 || cells.value.contains(".")) {
            fractions.set(cells.column);
          }
        }
      }
    }
    return new Sheet(
        chosen,
        part,
        linked(links, "/sharedStrings"),
        formats,
        from1904,
        calculated,
        firstColumn,
        lastColumn,
        fields(dates, firstColumn),
        fields(fractions, firstColumn),
        mark);
  }

  private static Set<Integer> fields(BitSet columns, int firstColumn) {
    return columns.stream()
        .mapToObj(column -> column - firstColumn)
        .collect(Collectors.toUnmodifiableSet());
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

  private String onlyFilled() throws IOException {
    List<String> filled = new ArrayList<>();
    for (Map.Entry<String, ZipMember> sheet : sheets.entrySet()) {
      try (Xml xml = open(sheet.getValue())) {
        if (new Cells(xml).next()) {
          filled.add(sheet.getKey());
        }
      }
    }
    if (filled.size() > 1) {
      throw new BadInputException(
          name,
          "%s has data in the sheets %s; name one, as in %s"
              .formatted(
                  name, Messages.list(filled), Messages.shellWord(name + "#" + filled.get(0))));
    }
    return Stream.concat(filled.stream(), sheetNames().stream())
        .findFirst()
        .orElseThrow(() -> ArchiveStream.damaged(name, "it has no sheet"));
  }

  /** By the number of a cell's style. */
  private List<CellFormat> formats() throws IOException {
    ZipMember styles = linked(links, "/styles");
    Map<Integer, CellFormat> byId = new HashMap<>();
    List<CellFormat> formats = new ArrayList<>();
    if (styles != null) {
      try (Xml xml = open(styles)) {
        while (xml.next()) {
          boolean codes = xml.is("numFmts");
          for (boolean listed = codes || xml.is("cellXfs");
              listed && xml.nextWithin(codes ? "numFmts" : "cellXfs"); ) {
            int id =
                xml.attribute("numFmtId").isEmpty() ? 0 : xml.number(xml.attribute("numFmtId"));
            if (xml.is("numFmt")) {
              byId.put(id, CellFormat.of(xml.attribute("formatCode")));
            } else if (xml.is("xf")) {
              formats.add(byId.computeIfAbsent(id, CellFormat::builtIn));
            }
          }
        }
      }
    }
    return formats;
  }
}
