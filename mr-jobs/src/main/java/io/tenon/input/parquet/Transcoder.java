package io.tenon.input.parquet;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Swar;
import io.tenon.text.Messages;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.bytestreamsplit.ByteStreamSplitValuesReaderForFLBA;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.column.values.deltalengthbytearray.DeltaLengthByteArrayValuesReader;
import org.apache.parquet.column.values.deltastrings.DeltaByteArrayReader;
import org.apache.parquet.format.Encoding;

/** Has the library decode a page that is neither plain nor in a dictionary, and makes it plain. */
final class Transcoder {
  private final FileColumn column;
  private final ValuesReader values;
  private final boolean givesNumbers;

  Transcoder(FileColumn column, Encoding encoding, int rows, ByteBuffer page, PageBuffers buffers)
      throws IOException {
    this.column = column;
    givesNumbers = encoding == Encoding.DELTA_BINARY_PACKED;
    values =
        switch (encoding) {
          case DELTA_BINARY_PACKED -> new DeltaBinaryPackingValuesReader();
          case DELTA_LENGTH_BYTE_ARRAY -> new DeltaLengthByteArrayValuesReader();
          case DELTA_BYTE_ARRAY -> new DeltaByteArrayReader();
          case BYTE_STREAM_SPLIT -> new ByteStreamSplitValuesReaderForFLBA(column.width());
          default ->
              throw new IllegalArgumentException(encoding + " is no encoding of such values");
        };
    // The library decodes a page's numbers all at once.
    buffers.requireRoom(2L * Long.BYTES * rows);
    buffers.file.parse(
        ByteBufferInputStream.wrap(page),
        "a page of column " + Messages.name(column.name()),
        in -> {
          if (page.hasRemaining()) {
            values.initFromPage(rows, (ByteBufferInputStream) in);
          }
          return values;
        });
  }

  /** Appends so many values. */
  void read(int count, ByteSink plain) {
    for (int i = 0; i < count; i++) {
      if (givesNumbers) {
        int at = plain.extend(column.width());
        Swar.putLong(plain.bytes(), at, values.readLong());
      } else {
        put(values.readBytes().toByteBuffer(), plain);
      }
    }
  }

  private void put(ByteBuffer value, ByteSink plain) {
    int length = value.remaining();
    if (column.width() == 0) {
      int at = plain.extend(Integer.BYTES);
      Swar.putInt(plain.bytes(), at, length);
    } else if (length != column.width()) {
      throw new IllegalArgumentException("a value has another width than its column");
    }
    int at = plain.extend(length);
    value.get(plain.bytes(), at, length);
  }

  void skip(int count) {
    for (int i = 0; i < count; i++) {
      values.skip();
    }
  }
}
