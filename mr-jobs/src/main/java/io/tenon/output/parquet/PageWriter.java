package io.tenon.output.parquet;

import io.airlift.compress.snappy.SnappyCompressor;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/**
 * Puts a page together, packs it and gives it its header. A segment's columns take turns with one.
 */
final class PageWriter {
  static final CompressionCodec CODEC = CompressionCodec.SNAPPY;

  private static final int SLAB_BYTES = 32 << 10;

  private final SnappyCompressor compressor = new SnappyCompressor();
  private final ByteSink page = new ByteSink();
  private byte[] packed = new byte[0];
  private int[] bits = new int[0];

  /** Begins a page of data with its definition levels. */
  void start(BitSet nullRows, int rows) throws IOException {
    page.clear().extend(Integer.BYTES);
    int[] levels = bitsFor(rows);
    Arrays.fill(levels, 0, rows, 1);
    for (int row = nullRows.nextSetBit(0); row >= 0; row = nullRows.nextSetBit(row + 1)) {
      levels[row] = 0;
    }
    putRuns(levels, rows, 1);
    Swar.putInt(page.bytes(), 0, page.length() - Integer.BYTES);
  }

  private int[] bitsFor(int count) {
    bits = bits.length < count ? new int[count] : bits;
    return bits;
  }

  void putIds(int[] ids, int count, int dictionarySize) throws IOException {
    int width = Math.max(Integer.SIZE - Integer.numberOfLeadingZeros(dictionarySize - 1), 1);
    page.put(width);
    putRuns(ids, count, width);
  }

  private void putRuns(int[] numbers, int count, int width) throws IOException {
    try (RunLengthBitPackingHybridEncoder runs =
        new RunLengthBitPackingHybridEncoder(
            width, SLAB_BYTES, 2 * SLAB_BYTES, HeapByteBufferAllocator.getInstance())) {
      for (int i = 0; i < count; i++) {
        runs.writeInt(numbers[i]);
      }
      page.put(runs.toBytes().toByteArray());
    }
  }

  /** Booleans come as a byte each. */
  void putPlain(Slice values, Type type) {
    if (type != Type.BOOLEAN) {
      page.put(values);
      return;
    }
    for (int first = values.from(); first < values.to(); first += Byte.SIZE) {
      // The product gathers the lowest bit of each lane in the highest lane.
      page.put((int) (Swar.word(values.bytes(), first, values.to()) * 0x0102040810204080L >>> 56));
    }
  }

  /** Returns how many bytes it would have taken unpacked. */
  long endData(Encoding encoding, int rows, OutputStream out) throws IOException {
    PageHeader header = new PageHeader().setType(PageType.DATA_PAGE);
    return write(
        header.setData_page_header(new DataPageHeader(rows, encoding, Encoding.RLE, Encoding.RLE)),
        page.slice(),
        out);
  }

  /** Returns the same. */
  long writeDictionary(Slice plain, int size, OutputStream out) throws IOException {
    PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
    return write(
        header.setDictionary_page_header(new DictionaryPageHeader(size, Encoding.PLAIN)),
        plain,
        out);
  }

  private long write(PageHeader header, Slice content, OutputStream out) throws IOException {
    int room = compressor.maxCompressedLength(content.length());
    packed = packed.length < room ? new byte[room + room / 4] : packed;
    int length =
        compressor.compress(
            content.bytes(), content.from(), content.length(), packed, 0, packed.length);
    CRC32 checksum = new CRC32();
    checksum.update(packed, 0, length);
    header
        .setUncompressed_page_size(content.length())
        .setCompressed_page_size(length)
        .setCrc((int) checksum.getValue());
    ByteArrayOutputStream headerBytes = new ByteArrayOutputStream();
    Util.writePageHeader(header, headerBytes);
    headerBytes.writeTo(out);
    out.write(packed, 0, length);
    return (long) headerBytes.size() + content.length();
  }
}
