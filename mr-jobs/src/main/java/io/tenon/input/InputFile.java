package io.tenon.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Utf8;
import io.tenon.format.OutputDialect;
import io.tenon.input.workbook.Sheet;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * A file of an input, ready to be read.
 *
 * @param folderValues its values for the input's last columns, which its rows lack
 */
public record InputFile(TextFile text, FileLayout layout, List<String> folderValues)
    implements Serializable {
  /** With the values of these {@code key=value} folders. */
  public InputFile withFolderValues(List<String> keys) {
    return new InputFile(
        text,
        layout,
        keys.stream().map(key -> text.stored().folderValues().getOrDefault(key, "")).toList());
  }

  public String name() {
    return text.name();
  }

  /** Whether it is a sheet, and the input's column is one of these fields of it. */
  boolean hasAmong(Function<Sheet, Set<Integer>> fields, int column) {
    List<Integer> order = layout.fieldOrder();
    return text.sheet() != null
        && fields.apply(text.sheet()).contains(column < order.size() ? order.get(column) : column);
  }

  public InputFile at(Path copy) {
    return new InputFile(text.at(copy), layout, folderValues);
  }

  /** The lines above the header, as an output in this dialect starts with them. */
  public String preamble(ReadSpec options, OutputDialect output, Configuration conf)
      throws IOException {
    byte[] bytes = text.firstBytes(layout.top().preambleBytes(), conf);
    if (Utf8.firstInvalid(bytes, 0, bytes.length) >= 0) {
      throw new BadInputException(
          name(),
          options.advise(
              "%s: the lines above the header are not valid %s, so they cannot be kept; give the"
                  + " file's --encoding",
              name(), text.encoding()));
    }
    String lines = new String(bytes, UTF_8).replaceFirst("^\uFEFF", "");
    if (!output.delimiter().equals(layout.dialect().delimiter().text())) {
      // Excel would obey it.
      lines = lines.replaceFirst("(?i)^\"?sep=.\"?\\R", "");
    }
    Separator ending = layout.dialect().recordSeparator();
    return switch (ending.kind()) {
      case LINE_END ->
          lines.replaceAll("\r\n|\r|\n", Matcher.quoteReplacement(output.recordSeparator()));
      case TEXT -> lines.replace(ending.text(), output.recordSeparator());
      case REGEX -> lines;
    };
  }

  /** A footer can be found without reading the whole file only where offsets are the text's. */
  public boolean isSplittable(ReadSpec options) {
    return layout.dialect().isSplittable()
        && (text.isPlain() || (text.hasRanges() && options.footerRecords() == 0));
  }
}
