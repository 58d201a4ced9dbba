package io.tenon.output.parquet;

import io.tenon.format.OutputDialect;
import io.tenon.output.sink.Content;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.SegmentJoiner;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.output.sink.WrittenSegment;
import io.tenon.parquet.FileRanges;
import io.tenon.parquet.Footer;
import io.tenon.spec.BadInputException;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.Locations;
import io.tenon.text.Messages;
import io.tenon.value.TypedColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;

/** Parquet. A segment is some row groups, so a file is its segments end to end and a footer. */
public final class ParquetFormat implements SinkFormat {
  public static final String EXTENSION = ".parquet";

  /** Tasks parse the rows again, so they take the input's delimiter, which lets rows be copied. */
  @Override
  public OutputDialect dialect(OutputDialect usual, WriteSpec options) {
    String delimiter = usual.delimiter().matches("[,;|\t]") ? usual.delimiter() : ",";
    return new OutputDialect(delimiter, "\n", "\"", "", false, null, true);
  }

  @Override
  public TableSink sinkFor(OutputText text, WriteSpec options) {
    if (text.stored().isEmpty()) {
      throw new UsageException(
          "the result has no columns, and a Parquet file needs one; name the columns of an empty"
              + " input with --schema");
    }
    Set<String> names = new HashSet<>();
    for (TypedColumn column : text.stored()) {
      if (!names.add(column.name())) {
        throw new UsageException(
            "Parquet needs a name for each column, and two are called %s; rename one with --select or --schema"
                .formatted(Messages.name(column.name())));
      }
    }
    OutputDialect made = text.made();
    boolean fillsNull =
        !made.isInterim() && text.stored().size() == 1 && text.stored().get(0).type().holdsBytes();
    if (made.quoteAll() || made.nullText() != null || made.quote().isEmpty() || fillsNull) {
      throw new UsageException(
          "the rows for a Parquet output are cut from those of a text output here, and would lose"
              + " their nulls; give both one format");
    }
    return new ParquetSink(made, text.stored(), text.bufferBytes());
  }

  @Override
  public Path assemble(Tables tables, Path target, boolean mayStay) throws IOException {
    Content content = tables.first();
    SegmentJoiner joiner = new SegmentJoiner(content);
    return content.style().makesFileOfEach() && !content.segments().isEmpty()
        ? joiner.join(target, mayStay)
        : joiner.join(target, out -> writeFooter(content, out));
  }

  @Override
  public void write(Tables tables, OutputStream out) throws IOException {
    tables.first().copyTo(out);
    writeFooter(tables.first(), out);
  }

  private static void writeFooter(Content content, OutputStream out) throws IOException {
    List<RowGroup> groups = new ArrayList<>();
    for (WrittenSegment segment : content.segments()) {
      segment.indexes().forEach(index -> groups.addAll(((RowGroupStream.Index) index).groups()));
    }
    ((ParquetSink) content.style().sink()).writeFooter(groups, out);
  }

  @Override
  public boolean converts() {
    return false;
  }

  @Override
  public boolean storesValues() {
    return true;
  }

  @Override
  public String extension() {
    return EXTENSION;
  }

  /** Files of one partitioning share the names of their columns. */
  @Override
  public String likenessOf(Path file, boolean hasHeader, Configuration conf) throws IOException {
    long length = Locations.status(file, conf).getLen();
    try (FileRanges ranges = new FileRanges(Locations.open(file, conf), file.getName(), length)) {
      return Footer.read(ranges, group -> {}).schema.stream()
          .map(SchemaElement::getName)
          .toList()
          .toString();
    } catch (BadInputException notParquet) {
      return file.toString();
    }
  }
}
