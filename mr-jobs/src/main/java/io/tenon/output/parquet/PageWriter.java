package io.tenon.output.parquet;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.parquet.SnappyPages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.zip.CRC32;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/** Puts a page together, packs it and gives it its header. A segment's columns share one writer. */
final class PageWriter {
  static final CompressionCodec CODEC = CompressionCodec.SNAPPY;

  private final ByteSink page = new ByteSink();
  private byte[] packed = new byte[0];

  /** Begins a page of data with its definition levels. */
  void start(BitSet nullRows, int rows) {
    page.clear().extend(Integer.BYTES);
    if (nullRows.isEmpty()) {
      putRunHeader(rows << 1);
      page.put(1);
    } else {
      int bytes = (rows + Byte.SIZE - 1) / Byte.SIZE;
      putRunHeader(bytes << 1 | 1);
      for (byte nulls : Arrays.copyOf(nullRows.toByteArray(), bytes)) {
        page.put(~nulls);
      }
    }
    Swar.putInt(page.bytes(), 0, page.length() - Integer.BYTES);
  }

  private void putRunHeader(int header) {
    int rest = header;
    for (; rest >= 0x80; rest >>>= 7) {
      page.put(rest | 0x80);
    }
    page.put(rest);
  }

  /**
   * Writes the ids as one bit-packed run, and leaves repeats to compression. The library's encoder
   * would take them one by one.
   */
  void putIds(int[] ids, int count, int dictionarySize) {
    int width = Math.max(Integer.SIZE - Integer.numberOfLeadingZeros(dictionarySize - 1), 1);
    int groups = (count + Byte.SIZE - 1) / Byte.SIZE;
    page.put(width);
    putRunHeader(groups << 1 | 1);
    int at = page.extend(groups * width);
    byte[] bytes = page.bytes();
    Arrays.fill(bytes, Math.max(page.length() - width, at), page.length(), (byte) 0);
    long pending = 0;
    for (int i = 0, bits = 0; i < count; i++) {
      pending |= (long) ids[i] << bits;
      Swar.putLong(bytes, at, pending);
      bits += width;
      at += bits >>> 3;
      pending >>>= bits & -Byte.SIZE;
      bits &= Byte.SIZE - 1;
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
      page.put(
          (int) ((Swar.word(values.bytes(), first, values.to()) * 0x0102040810204080L) >>> 56));
    }
  }

  /** Writes the page of data, and returns its unpacked size with the header. */
  long endData(Encoding encoding, int rows, OutputStream out) throws IOException {
    PageHeader header = new PageHeader().setType(PageType.DATA_PAGE);
    return write(
        header.setData_page_header(new DataPageHeader(rows, encoding, Encoding.RLE, Encoding.RLE)),
        page.slice(),
        out);
  }

  /** Writes a dictionary page, and returns its unpacked size with the header. */
  long writeDictionary(Slice plain, int size, OutputStream out) throws IOException {
    PageHeader header = new PageHeader().setType(PageType.DICTIONARY_PAGE);
    return write(
        header.setDictionary_page_header(new DictionaryPageHeader(size, Encoding.PLAIN)),
        plain,
        out);
  }

  private long write(PageHeader header, Slice content, OutputStream out) throws IOException {
    int room = SnappyPages.maxPackedBytes(content.length());
    packed = packed.length < room ? new byte[room + room / 4] : packed;
    int length = SnappyPages.pack(content, packed);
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
