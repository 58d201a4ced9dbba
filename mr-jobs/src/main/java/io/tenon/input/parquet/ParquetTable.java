package io.tenon.input.parquet;

import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.RowCounter;
import io.tenon.format.Columns;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.ChunkReader;
import io.tenon.input.TableSource;
import io.tenon.input.TableSource.Visitor;
import io.tenon.key.codec.Nulls;
import io.tenon.narrative.Verdict;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A table in Parquet files. Its readers decode only the wanted columns.
 *
 * @param types for each column, the one that all files store it with, if there is one
 * @param retyped the columns to which an option gives a type
 */
record ParquetTable(
    String name,
    ReadSpec options,
    Columns columns,
    List<@Nullable ValueType> types,
    Set<Integer> retyped,
    List<ParquetFile> files)
    implements TableSource {
  /** {@code given} has the types that options give. */
  static ParquetTable of(String name, ReadSpec options, Columns given, List<ParquetFile> files) {
    List<Column> columns = new ArrayList<>(given.all());
    List<@Nullable ValueType> types = new ArrayList<>();
    Set<Integer> retyped = new HashSet<>();
    for (int place = 0; place < files.get(0).columns().size(); place++) {
      Column column = given.get(place);
      boolean isRetyped =
          column.type() != Column.Type.UNTYPED && column.type() != Column.Type.DYNAMIC;
      ValueType type = sharedType(files, place, isRetyped, column.name(), options);
      types.add(type);
      if (isRetyped) {
        retyped.add(place);
      } else if (type != null && column.type() == Column.Type.UNTYPED) {
        columns.set(place, Column.of(column.name(), type.columnType()));
      }
    }
    return new ParquetTable(
        name, options, new Columns(columns, true, given.dynamicName()), types, retyped, files);
  }

  /**
   * Files may differ in a column's type only if an option gives it one. A column of nulls fits any
   * type.
   */
  private static @Nullable ValueType sharedType(
      List<ParquetFile> files, int place, boolean mayDiffer, String name, ReadSpec options) {
    ParquetFile model = files.get(0);
    for (ParquetFile file : files) {
      ValueType known = model.columns().get(place).type();
      ValueType own = file.columns().get(place).type();
      if (known.kind() == Kind.NULL) {
        model = file;
      } else if (!own.equals(known) && own.kind() != Kind.NULL) {
        if (mayDiffer) {
          return null;
        }
        ValueType common = requireNonNullElse(known.commonWith(own), ValueType.STRING);
        Column.Type advised =
            known.columnType() == own.columnType() ? own.columnType() : common.columnType();
        throw new BadInputException(
            file.name(),
            options.advise(
                "column %s is %s in %s, but %s in %s; give it one type, as with --types %s",
                Messages.name(name),
                known.describe(),
                model.name(),
                own.describe(),
                file.name(),
                Messages.shellWord(Column.of(name, advised).spec())));
      }
    }
    return model.columns().get(place).type();
  }

  /** Estimates how much text each file makes, from the length of these rows. */
  ParquetTable sizedBy(List<List<String>> rows) {
    long bytes = 0;
    for (List<String> row : rows) {
      for (String value : row) {
        bytes += value.length() + 1;
      }
    }
    double rowBytes = (double) bytes / Math.max(rows.size(), 1);
    List<ParquetFile> sized = new ArrayList<>();
    for (ParquetFile file : files) {
      long length = file.stored().length();
      sized.add(
          file.withTextRatio(
              Math.max(
                  Math.round(rowBytes * (double) file.rowsBefore(length) / (double) length), 1)));
    }
    return new ParquetTable(name, options, columns, types, retyped, sized);
  }

  @Override
  public TableSource withoutFiles() {
    return new ParquetTable(name, options, columns, types, retyped, List.of());
  }

  @Override
  public @Nullable ValueType storedTypeOf(int column) {
    return column < types.size() ? types.get(column) : null;
  }

  @Override
  public @Nullable ValueType keptTypeOf(int column) {
    return retyped.contains(column) ? null : storedTypeOf(column);
  }

  @Override
  public Nulls nulls() {
    return new Nulls(options.nulls(), false);
  }

  @Override
  public ChunkReader open(Chunk chunk, ChunkReader.Request request, Configuration conf)
      throws IOException {
    return new ParquetReader(this, chunk, request, conf);
  }

  @Override
  public List<List<String>> firstRows(int count, Configuration conf) throws IOException {
    return new RowPicker(this, conf).firstRows(count);
  }

  @Override
  public void sample(
      List<Chunk> chunks, int rows, IntPredicate isWanted, Configuration conf, Visitor visitor)
      throws IOException {
    new RowPicker(this, conf).spread(chunks, rows, isWanted, visitor);
  }

  @Override
  public List<List<String>> rowsAt(
      List<Chunk> chunks, Collection<Long> positions, long maxPassedBytes, Configuration conf)
      throws IOException {
    return new RowPicker(this, conf).rowsAt(chunks, positions);
  }

  @Override
  public long lineOf(Chunk chunk, long position, Configuration conf) {
    return fileOf(chunk).numberOf(chunk, position);
  }

  @Override
  public boolean countsLines() {
    return false;
  }

  @Override
  public long linesIn(Chunk chunk, ChunkEvidence evidence, Configuration conf) {
    return fileOf(chunk).rowsIn(chunk);
  }

  static ParquetFile fileOf(Chunk chunk) {
    return (ParquetFile) chunk.file();
  }

  @Override
  public Verdict verify(List<Chunk> chunks, List<ChunkEvidence> evidence, Configuration conf)
      throws IOException {
    long counted = files.stream().mapToLong(file -> file.rowsBefore(file.stored().length())).sum();
    long read = evidence.stream().mapToLong(chunk -> chunk.counts().get(RowCounter.READ)).sum();
    if (read != counted) {
      throw new IOException(
          "the footers of %s count %s, but %s were read"
              .formatted(name, Messages.count(counted, "row"), Messages.number(read)));
    }
    return new Verdict(0, List.of());
  }

  @Override
  public List<String> describe() {
    long groups = files.stream().mapToLong(file -> file.groups().size() - 1L).sum();
    List<String> described =
        types.stream().map(type -> type == null ? "several" : type.describe()).toList();
    return List.of(
        "Parquet, " + Messages.count(groups, "row group"), "types " + Messages.list(described));
  }

  @Override
  public List<String> pins() {
    return List.of();
  }
}
