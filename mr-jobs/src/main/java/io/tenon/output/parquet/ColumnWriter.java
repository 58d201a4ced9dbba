package io.tenon.output.parquet;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.key.codec.NullMatcher;
import io.tenon.parquet.ParquetTypes;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import io.tenon.value.TypedColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;

/**
 * Encodes one column, a row group at a time. It starts with a dictionary, and goes on without once
 * that is full.
 */
final class ColumnWriter {
  private static final int MAX_PAGE_ROWS = 16 << 10;
  private static final int MAX_PAGE_BYTES = 256 << 10;
  private static final int MAX_DICTIONARY_BYTES = 1 << 20;

  private final TypedColumn column;
  private final SchemaElement leaf;
  private final PageWriter pages;
  private final ValueParser parser;
  private final NullMatcher nulls;
  private final boolean isText;

  /** Whether a field that starts with this byte may be null. */
  private final boolean[] mayStartNull = new boolean[256];

  private final Slice value = new Slice();
  private final long maxBytes;
  private final int maxPageRows;
  private final ValueDictionary dictionary;
  private boolean usesDictionary;

  /** The open page: which of its rows are null, and its values as ids or plain. */
  private final BitSet nullRows = new BitSet();

  private int[] ids = new int[0];
  private final ByteSink plain = new ByteSink(0);
  private int pageRows;
  private int pageValues;

  private final UnsynchronizedByteArrayOutputStream packed =
      UnsynchronizedByteArrayOutputStream.builder().get();
  private Extremes extremes;
  private ColumnMetaData chunk;

  /** Its open page and its dictionary may each take about {@code maxBytes}. */
  ColumnWriter(TypedColumn column, PageWriter pages, long maxBytes) {
    this.column = column;
    this.pages = pages;
    this.maxBytes = maxBytes;
    maxPageRows = (int) Math.min(maxBytes / Integer.BYTES, MAX_PAGE_ROWS);
    leaf = ParquetTypes.leafOf(column.name(), column.type());
    parser = ValueParser.of(column, ParquetTypes.widthOf(leaf));
    dictionary = new ValueDictionary(parser);
    usesDictionary = leaf.type != Type.BOOLEAN;
    nulls = new NullMatcher(column.nulls());
    isText = column.type().holdsBytes();
    boolean mayBePadded = column.reading() != null || !column.nulls().given().isEmpty();
    for (int first = Byte.MIN_VALUE; first <= Byte.MAX_VALUE; first++) {
      mayStartNull[first & 0xFF] =
          nulls.mayStartWith((byte) first) || (mayBePadded && first <= ' ');
    }
    extremes = new Extremes(leaf, column.type());
    chunk = newChunk();
  }

  private ColumnMetaData newChunk() {
    ColumnMetaData next =
        new ColumnMetaData(
            leaf.type,
            new ArrayList<>(List.of(Encoding.PLAIN, Encoding.RLE)),
            List.of(column.name()),
            PageWriter.CODEC,
            0,
            0,
            0,
            0);
    return next.setStatistics(new Statistics().setNull_count(0));
  }

  void add(FieldBatch fields) throws IOException {
    int count = dropNulls(fields);
    try {
      if (usesDictionary) {
        if (ids.length < pageValues + count) {
          ids = Arrays.copyOf(ids, 2 * (pageValues + count));
        }
        dictionary.findAll(fields, count, ids, pageValues);
      } else {
        parser.parseAll(fields, count, plain);
      }
    } catch (BadValueException e) {
      throw new BadInputException(
          "column " + Messages.name(column.name()) + " of the output: " + e.problem());
    }
    pageRows += fields.size;
    pageValues += count;
    boolean isFull =
        usesDictionary && dictionary.heldBytes() > Math.min(maxBytes, MAX_DICTIONARY_BYTES);
    if (isFull || pageRows >= maxPageRows || plain.length() >= Math.min(maxBytes, MAX_PAGE_BYTES)) {
      endPage();
    }
    usesDictionary &= !isFull;
  }

  /** Moves the values to the batch's front, and returns how many there are. */
  private int dropNulls(FieldBatch fields) {
    int[] starts = fields.starts;
    int[] ends = fields.ends;
    byte[] bytes = fields.bytes;
    int count = 0;
    for (int row = 0; row < fields.size; row++) {
      int start = starts[row];
      int end = ends[row];
      if ((start == end || mayStartNull[bytes[start] & 0xFF]) && isNull(fields, row)) {
        nullRows.set(pageRows + row);
      } else {
        starts[count] = start;
        ends[count++] = end;
      }
    }
    return count;
  }

  private boolean isNull(FieldBatch fields, int row) {
    value.set(fields.bytes, fields.starts[row], fields.ends[row]);
    return isText ? nulls.isNullField(value, fields.isQuoted(row)) : nulls.isNull(value.trim());
  }

  private void endPage() throws IOException {
    if (pageRows == 0) {
      return;
    }
    pages.start(nullRows, pageRows);
    boolean hasIds = usesDictionary && pageValues > 0;
    if (hasIds) {
      pages.putIds(ids, pageValues, dictionary.size());
    } else {
      extremes.add(plain.slice());
      pages.putPlain(plain.slice(), leaf.type);
    }
    chunk.total_uncompressed_size +=
        pages.endData(hasIds ? Encoding.RLE_DICTIONARY : Encoding.PLAIN, pageRows, packed);
    chunk.num_values += pageRows;
    chunk.statistics.null_count += pageRows - pageValues;
    nullRows.clear();
    plain.clear();
    pageRows = 0;
    pageValues = 0;
  }

  long packedBytes() {
    return packed.size();
  }

  /** Writes its chunk of a row group. The offsets count from the start of the chunk. */
  ColumnMetaData endChunk(OutputStream out) throws IOException {
    endPage();
    ColumnMetaData ended = chunk;
    if (dictionary.size() > 0) {
      CountingOutputStream counted = new CountingOutputStream(out);
      ended.total_uncompressed_size +=
          pages.writeDictionary(dictionary.plain(), dictionary.size(), counted);
      ended.setDictionary_page_offset(0).setData_page_offset(counted.getByteCount());
      ended.addToEncodings(Encoding.RLE_DICTIONARY);
      extremes.add(dictionary.plain());
    }
    packed.writeTo(out);
    ended.setTotal_compressed_size(ended.data_page_offset + packed.size());
    extremes.putInto(ended.statistics);
    packed.reset();
    dictionary.clear();
    extremes = new Extremes(leaf, column.type());
    chunk = newChunk();
    return ended;
  }
}
