package io.tenon.output.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.output.sink.Content;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.output.text.TextSink;
import io.tenon.spec.WriteSpec;
import io.tenon.text.Messages;
import io.tenon.text.TextWidth;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The first rows of a result, aligned for a terminal. */
public record Table(List<List<String>> lines, boolean hasHeader) {
  private static final int MAX_ROWS = 40;
  private static final int MIN_CELL_WIDTH = 12;
  private static final int MAX_CELL_CHARS = 500;
  private static final String GAP = "  ";
  private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.,]*\\d%?|");

  /** The format of a table that is at most so many columns wide. */
  public record Format(int columns) implements SinkFormat {
    @Override
    public TableSink sinkFor(OutputText text, WriteSpec options) {
      return TextSink.plain(text);
    }

    @Override
    public void write(Tables tables, OutputStream out) throws IOException {
      out.write(render(tables.first(), columns).getBytes(UTF_8));
    }
  }

  private static String render(Content content, int room) throws IOException {
    List<String> header = content.columns();
    List<List<String>> lines = new ArrayList<>();
    if (header != null) {
      lines.add(shown(header));
    }
    int first = lines.size();
    content.forEachRow(values -> lines.add(shown(values)) && lines.size() - first < MAX_ROWS);
    long hiddenRows = content.rows() - (lines.size() - first);
    return lines.isEmpty() ? "" : new Table(lines, header != null).layOut(room, hiddenRows);
  }

  private static List<String> shown(List<String> values) {
    return values.stream().map(v -> Messages.visible(StringUtils.left(v, MAX_CELL_CHARS))).toList();
  }

  private String layOut(int room, long hiddenRows) {
    int[] widths = fit(room);
    boolean[] numeric = new boolean[widths.length];
    for (int column = 0; column < widths.length; column++) {
      numeric[column] =
          column(column).skip(hasHeader ? 1 : 0).allMatch(cell -> NUMBER.matcher(cell).matches());
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      text.append(line(lines.get(i), widths, numeric));
      if (i == 0 && hasHeader) {
        text.append(line(IntStream.of(widths).mapToObj("─"::repeat).toList(), widths, numeric));
      }
    }
    int hiddenColumns = lines.get(0).size() - widths.length;
    StringJoiner rest =
        new StringJoiner(" and ", "… ", "; -o FILE or --format csv gives all\n").setEmptyValue("");
    if (hiddenRows > 0) {
      rest.add(Messages.count(hiddenRows, "more row"));
    }
    if (hiddenColumns > 0) {
      rest.add(Messages.count(hiddenColumns, "more column"));
    }
    return text.append(rest).toString();
  }

  private Stream<String> column(int column) {
    return lines.stream().map(line -> column < line.size() ? line.get(column) : "");
  }

  /** Narrows the widest columns until all fit, and then leaves out the last. */
  private int[] fit(int room) {
    int[] natural = new int[Math.min(lines.get(0).size(), room)];
    Arrays.setAll(
        natural, column -> Math.max(column(column).mapToInt(TextWidth::of).max().orElse(0), 1));
    for (int cap = room; ; cap--) {
      int used = -GAP.length();
      int shown = 0;
      while (shown < natural.length
          && used + GAP.length() + Math.min(natural[shown], cap) <= room) {
        used += GAP.length() + Math.min(natural[shown++], cap);
      }
      if (shown == natural.length || cap <= MIN_CELL_WIDTH) {
        int limit = cap;
        return IntStream.of(natural).limit(shown).map(width -> Math.min(width, limit)).toArray();
      }
    }
  }

  private static String line(List<String> cells, int[] widths, boolean[] numeric) {
    StringJoiner line = new StringJoiner(GAP);
    for (int column = 0; column < widths.length; column++) {
      String cell = TextWidth.cut(column < cells.size() ? cells.get(column) : "", widths[column]);
      String padding = " ".repeat(widths[column] - TextWidth.of(cell));
      line.add(numeric[column] ? padding + cell : cell + padding);
    }
    return line.toString().stripTrailing() + "\n";
  }
}
