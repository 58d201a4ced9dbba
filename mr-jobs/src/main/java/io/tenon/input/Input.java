package io.tenon.input;

import io.tenon.format.Columns;
import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import io.tenon.input.workbook.Sheet;
import io.tenon.key.Key;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.storage.codec.Compression;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An input whose files have been looked at: all that a task needs to read it.
 *
 * @param name what messages call it
 * @param checked the columns whose values the schema checks
 */
public record Input(
    String name,
    ReadSpec options,
    Columns columns,
    Key checked,
    Guesses guesses,
    List<InputFile> files)
    implements Serializable {

  /** For a reader that is only to gather evidence, whatever the values turn out to be. */
  public Input withoutVerdicts() {
    return new Input(name, options, columns, Key.NONE, guesses.reopened(), files);
  }

  /** How many of the columns a file has itself. */
  public int fieldsOf(InputFile file) {
    return columns.size() - file.folderValues().size();
  }

  /** Roughly how much text it has. */
  public long textBytes() {
    long bytes = 0;
    for (InputFile file : files) {
      bytes += file.text().textBytes(file.text().stored().length());
    }
    return bytes;
  }

  /** The first file's delimiter, if that is fixed text and was either given or seen. */
  public @Nullable String delimiter() {
    if (files.isEmpty()
        || files.get(0).text().isSheet()
        || (fieldsOf(files.get(0)) == 1 && options.delimiter() == null)) {
      return null;
    }
    Separator delimiter = files.get(0).layout().dialect().delimiter();
    return delimiter.isRegex() ? null : delimiter.text();
  }

  public boolean hasDateCells(int column) {
    return files.stream().anyMatch(file -> file.hasAmong(Sheet::dateFields, column));
  }

  /** The decimal mark of such cells is Tenon's own, and so no matter for a guess. */
  public boolean hasFractionCells(int column) {
    return files.stream().anyMatch(file -> file.hasAmong(Sheet::fractionFields, column));
  }

  /** Whether {@code --quote none} was given. */
  public boolean isUnquoted() {
    return "".equals(options.quote())
        && files.stream().noneMatch(file -> file.text().isSheet())
        && (options.delimiter() == null || !options.delimiter().isRegex());
  }

  /** How the inputs that are in this dialect spell their columns' names. */
  public static Map<String, String> headerSpellings(List<Input> inputs, OutputDialect dialect) {
    Map<String, String> spellings = new HashMap<>();
    for (Input input : inputs) {
      FileLayout layout = input.files.isEmpty() ? null : input.files.get(0).layout();
      if (layout != null
          && dialect.isSpelledLike(layout.dialect())
          && dialect.hasPlainSeparators()
          && layout.dialect().escape().isEmpty()) {
        for (int field = 0; field < layout.top().names().size(); field++) {
          spellings.putIfAbsent(
              layout.top().names().get(field), layout.top().spellings().get(field));
        }
      }
    }
    return spellings;
  }

  /** For {@code --explain}. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    lines.add(
        name
            + ": "
            + Messages.count(files.size(), "file")
            + ", about "
            + Messages.size(textBytes())
            + " of text");
    if (!files.isEmpty() && files.get(0).text().isSheet()) {
      lines.add(
          "  the sheet %s, header %d, footer %d"
              .formatted(
                  files.get(0).name(),
                  files.get(0).layout().top().header(),
                  options.footerRecords()));
    } else if (!files.isEmpty()) {
      InputFile file = files.get(0);
      Dialect dialect = file.layout().dialect();
      lines.add(
          "  delimiter %s, records end at %s, quote %s%s"
              .formatted(
                  dialect.delimiter().describe(),
                  dialect.recordSeparator().describe(),
                  dialect.quote().isEmpty() ? "none" : dialect.quote(),
                  dialect.escape().isEmpty()
                      ? ""
                      : ", " + dialect.escapeOption() + " " + dialect.escape()));
      Compression compression = file.text().compression();
      lines.add(
          "  %s%s, header %d, footer %d, %s"
              .formatted(
                  file.text().encoding(),
                  compression.isNone() ? "" : " in " + compression.describe(),
                  file.layout().top().header(),
                  options.footerRecords(),
                  file.isSplittable(options) ? "splittable" : "one task for each file"));
    }
    lines.add("  columns " + Messages.names(columns.names()));
    return lines;
  }
}
