package io.tenon.input.text;

import io.tenon.format.Columns;
import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.ChunkReader;
import io.tenon.input.TableSource;
import io.tenon.input.TableSource.Visitor;
import io.tenon.narrative.Verdict;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A table in files of delimited or fixed-width text. Its readers give every column, since they must
 * find each field to check a row's width.
 *
 * @param pattern what its first rows have in common
 */
public record TextTable(
    String name, ReadSpec options, Columns columns, RowPattern pattern, List<LaidOutFile> files)
    implements TableSource {
  /** How many of the columns a file has itself. */
  int fieldsOf(LaidOutFile file) {
    return columns.size() - file.folderValues().size() - file.layout().lackingColumns();
  }

  /** The first file that shows its delimiter, which one of a single column does not. */
  private LaidOutFile model() {
    return files.stream().filter(file -> fieldsOf(file) > 1).findFirst().orElse(files.get(0));
  }

  /** Whether the delimiter and the quote of a file's rows are those that the file has. */
  boolean isDelimited(LaidOutFile file) {
    return file.hasOwnDialect() && !options.hasWidths();
  }

  @Override
  public TableSource withoutFiles() {
    return new TextTable(name, options, columns, pattern, List.of());
  }

  @Override
  public ChunkReader open(Chunk chunk, ChunkReader.Request request, Configuration conf)
      throws IOException {
    return new TextReader(this, chunk, request, conf);
  }

  @Override
  public List<List<String>> firstRows(int count, Configuration conf) throws IOException {
    List<List<String>> rows = new TextSampler(this, conf).firstRowsAndGaps(count);
    rows.removeIf(List::isEmpty);
    return rows;
  }

  @Override
  public void sample(
      List<Chunk> chunks, int rows, IntPredicate isWanted, Configuration conf, Visitor visitor)
      throws IOException {
    new TextSampler(this, conf).spread(chunks, rows, visitor);
  }

  @Override
  public List<List<String>> rowsAt(
      List<Chunk> chunks, Collection<Long> positions, long maxPassedBytes, Configuration conf)
      throws IOException {
    return new RowFinder(this, new ArrayDeque<>(positions), conf).rowsIn(chunks, maxPassedBytes);
  }

  @Override
  public long lineOf(Chunk chunk, long position, Configuration conf) throws IOException {
    try (ChunkText text = new ChunkText(chunk, conf, bytes -> {})) {
      return text.lineOf(position);
    }
  }

  @Override
  public long linesIn(Chunk chunk, ChunkEvidence evidence, Configuration conf) throws IOException {
    try (ChunkText text = new ChunkText(chunk, conf, bytes -> {})) {
      return text.lineBreaksBefore(((TextEvidence) evidence.ofFormat()).recordBytes());
    }
  }

  @Override
  public Verdict verify(List<Chunk> chunks, List<ChunkEvidence> evidence, Configuration conf)
      throws IOException {
    return new LayoutCheck(this, conf)
        .verify(chunks, evidence.stream().map(one -> (TextEvidence) one.ofFormat()).toList());
  }

  @Override
  public List<String> describe() {
    return files.isEmpty()
        ? List.of()
        : files.get(0).text().describe(files.get(0).layout(), options, files.get(0).isSplittable());
  }

  @Override
  public List<String> pins() {
    List<String> pins = new ArrayList<>();
    LaidOutFile first = model();
    Dialect dialect = first.dialect();
    if (isDelimited(first)) {
      String option = dialect.delimiter().isRegex() ? "delimiter-regex" : "delimiter";
      pin(option, options.delimiter(), dialect.delimiter().text(), pins);
      if (!dialect.escape().isEmpty() && options.anyEscape().isEmpty()) {
        pin(dialect.escapeOption(), null, dialect.escape(), pins);
      }
    }
    if (first.hasOwnDialect()) {
      pin("encoding", options.encoding(), first.text().encoding(), pins);
    }
    FileLayout.HeaderBlock block = first.layout().headerBlock();
    // No one number fits files whose titles differ in length.
    if (files.stream()
        .map(file -> file.layout().headerBlock())
        .allMatch(own -> own.header() == block.header() && own.skip() == block.skip())) {
      pin("header", options.header(), "" + block.header(), pins);
      if (block.skip() > 0) {
        pin("skip", options.skip(), "" + block.skip(), pins);
      }
    }
    return pins;
  }

  private void pin(String option, @Nullable Object given, String value, List<String> pins) {
    if (given == null) {
      pins.add(options.advise("--%s %s", option, Messages.shellWord(value)));
    }
  }

  /** It is the {@link #model}'s, if that is fixed text and was either given or seen. */
  @Override
  public @Nullable String delimiter() {
    if (files.isEmpty()
        || !isDelimited(model())
        || (fieldsOf(model()) == 1 && options.delimiter() == null)) {
      return null;
    }
    Separator delimiter = model().dialect().delimiter();
    return delimiter.isRegex() ? null : delimiter.text();
  }

  @Override
  public boolean isUnquoted() {
    return "".equals(options.quote())
        && !options.hasWidths()
        && files.stream().allMatch(LaidOutFile::hasOwnDialect)
        && (options.delimiter() == null || !options.delimiter().isRegex());
  }

  @Override
  public Map<String, String> rawNames(OutputDialect output) {
    Map<String, String> raw = new HashMap<>();
    FileLayout layout = files.isEmpty() ? null : files.get(0).layout();
    if (layout != null
        && output.copiesFieldsOf(layout.dialect())
        && output.hasPlainSeparators()
        && layout.dialect().escape().isEmpty()) {
      FileLayout.HeaderBlock block = layout.headerBlock();
      for (int field = 0; field < block.names().size(); field++) {
        raw.putIfAbsent(block.names().get(field), block.rawNames().get(field));
      }
    }
    return raw;
  }
}
