package io.tenon.input.parquet;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.bytes.Utf8;
import io.tenon.format.ColumnText;
import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one column of row group after row group, and spells its values. Damage may throw any
 * unchecked exception.
 */
final class ColumnReader {
  /** Booleans are decoded as ids in this dictionary. */
  private static final byte[] BOOLEANS = {0, 1};

  private final FileColumn column;
  private final PageBuffers buffers;
  private final int bufferBytes;
  private final Speller speller;
  private final Dictionary dictionary;
  private final ColumnText spelled;
  private final PackedRuns levels = new PackedRuns();
  private final PackedRuns ids = new PackedRuns();
  private final PlainValues plain;
  private @Nullable ColumnPages pages;
  private @Nullable Transcoder transcoder;
  private byte[] page = new byte[0];
  private boolean hasIds;
  private int rowsInPage;

  /** The text that the last batch has added. */
  private final Slice fresh = new Slice();

  ColumnReader(FileColumn column, PageBuffers buffers, int bufferBytes) {
    this.column = column;
    this.buffers = buffers;
    this.bufferBytes = bufferBytes;
    speller = Speller.of(column);
    dictionary = new Dictionary(column, speller, buffers);
    spelled = new ColumnText(buffers.maxRows, buffers.fields);
    plain = new PlainValues(column.width());
  }

  void open(RowGroup group) {
    pages = new ColumnPages(group, column, buffers, bufferBytes);
    rowsInPage = 0;
    dictionary.clear();
    if (column.physical() == Type.BOOLEAN) {
      dictionary.load(BOOLEANS, BOOLEANS.length, BOOLEANS.length);
    }
  }

  /** Moves on to the next page with rows, if the current one is used up. */
  void reachValues() throws IOException {
    passPages(0);
  }

  int rowsInPage() {
    return rowsInPage;
  }

  /**
   * Passes the pages that lie wholly within the next rows, and returns how many of those rows
   * remain to be skipped in the page that it reaches.
   */
  private int passPages(long rows) throws IOException {
    ColumnPages from = requireNonNull(pages);
    long rest = rows;
    while (rest >= rowsInPage) {
      rest -= rowsInPage;
      PageHeader header = from.nextHeader();
      rowsInPage = ColumnPages.rowsOf(header);
      if (header.type == PageType.DICTIONARY_PAGE && column.physical() != Type.BOOLEAN) {
        dictionary.load(
            from.read(header, dictionary.page()),
            header.uncompressed_page_size,
            header.dictionary_page_header.num_values);
      } else if (rest >= rowsInPage) {
        from.skip(header);
      } else {
        page = from.read(header, page);
        enter(header);
      }
    }
    return (int) rest;
  }

  private void enter(PageHeader header) throws IOException {
    int end = header.uncompressed_page_size;
    DataPageHeaderV2 second = header.data_page_header_v2;
    int levelsStart = 0;
    int levelBytes = 0;
    if (header.type == PageType.DATA_PAGE_V2) {
      levelsStart = second.repetition_levels_byte_length;
      levelBytes = second.definition_levels_byte_length;
    } else if (column.isOptional()) {
      if (header.data_page_header.definition_level_encoding != Encoding.RLE) {
        throw BadInputException.about(
            buffers.file.name(),
            "marks its nulls as Parquet did before 1.0; have a newer program write it");
      }
      levelsStart = Integer.BYTES;
      levelBytes = Swar.getInt(page, 0);
    }
    int start = Objects.checkFromIndexSize(levelsStart, levelBytes, end) + levelBytes;
    levels.start(page, levelsStart, start, 1);
    enterValues(
        header.type == PageType.DATA_PAGE_V2 ? second.encoding : header.data_page_header.encoding,
        start,
        end);
  }

  private void enterValues(Encoding encoding, int start, int end) throws IOException {
    transcoder = null;
    hasIds = true;
    if (column.physical() == Type.BOOLEAN && encoding == Encoding.PLAIN) {
      ids.startBare(page, start, end);
    } else if (column.physical() == Type.BOOLEAN && encoding == Encoding.RLE) {
      ids.start(page, start + Integer.BYTES, end, 1);
    } else if (encoding == Encoding.PLAIN_DICTIONARY || encoding == Encoding.RLE_DICTIONARY) {
      ids.start(page, start + 1, end, start < end ? page[start] : 0);
    } else {
      hasIds = false;
      plain.start(page, start, end);
      if (encoding != Encoding.PLAIN) {
        transcoder =
            new Transcoder(
                column, encoding, rowsInPage, ByteBuffer.wrap(page, start, end - start), buffers);
      }
    }
  }

  /** Reads the next rows of the current page. The text is valid until the next call. */
  ColumnText read(int rows) {
    int count = countValues(rows);
    ColumnText text = hasIds ? dictionary.text : spelled;
    if (!hasIds) {
      spelled.clear();
    }
    int known = text.text().length();
    if (hasIds) {
      ids.read(buffers.ids, count);
      dictionary.lookUp(buffers.ids, count);
    } else {
      spellPlain(count);
    }
    fresh.set(text.text().bytes(), known, text.text().length());
    if (count < rows) {
      text.spread(buffers.levels, rows, count);
    }
    return text;
  }

  /** Takes so many rows, and returns how many of them are not null. */
  private int countValues(int rows) {
    rowsInPage -= rows;
    if (!column.isOptional() || levels.takeIfAll(1, rows)) {
      return rows;
    }
    int count = 0;
    for (int done = 0; done < rows; done += buffers.maxRows) {
      int some = Math.min(rows - done, buffers.maxRows);
      levels.read(buffers.levels, some);
      for (int row = 0; row < some; row++) {
        count += Objects.checkIndex(buffers.levels[row], 2);
      }
    }
    return count;
  }

  private void spellPlain(int count) {
    if (transcoder != null) {
      transcoder.read(count, buffers.transcoded.clear());
      plain.start(buffers.transcoded.bytes(), 0, buffers.transcoded.length());
    }
    speller.spellAll(plain, count, spelled);
  }

  /** Whether the values of the last batch are valid UTF-8. */
  boolean hasOnlyUtf8() {
    return !column.type().holdsBytes() || Utf8.isValid(fresh);
  }

  void skip(long rows) throws IOException {
    int inPage = passPages(rows);
    int count = inPage == 0 ? 0 : countValues(inPage);
    if (hasIds) {
      ids.skip(count);
    } else if (transcoder != null) {
      transcoder.skip(count);
    } else {
      plain.skip(count);
    }
  }
}
