package io.tenon.input.parquet;

import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.tenon.parquet.FileRanges;
import io.tenon.parquet.Footer;
import io.tenon.parquet.SnappyPages;
import io.tenon.spec.BadInputException;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.codec.Zstandard;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;

/**
 * The pages of one column in a row group, one at a time. The library's own reader holds a whole row
 * group, which may be larger than a task's memory.
 */
final class ColumnPages {
  private static final int MIN_BUFFER_BYTES = 4 << 10;

  private final PageBuffers buffers;
  private final FileRanges file;
  private final String column;
  private final CompressionCodec codec;
  private final InputStream in;
  private long unseenRows;

  ColumnPages(RowGroup group, FileColumn column, PageBuffers buffers, int bufferBytes) {
    this.buffers = buffers;
    file = buffers.file;
    this.column = "column " + Messages.name(column.name());
    ColumnChunk chunk = group.columns.get(column.leaf());
    if (chunk.isSetCrypto_metadata()) {
      throw Footer.encrypted(file.name());
    }
    if (chunk.isSetFile_path() && !chunk.file_path.isEmpty()) {
      throw BadInputException.about(
          file.name(), "only lists the row groups of other files; name those");
    }
    ColumnMetaData place = chunk.meta_data;
    codec = place.codec;
    unseenRows = group.num_rows;
    if (place.num_values != unseenRows || place.type != column.physical()) {
      throw damaged("does not have the rows or the type that the footer says");
    }
    boolean startsWithDictionary =
        place.dictionary_page_offset > 0 && place.dictionary_page_offset < place.data_page_offset;
    in =
        file.open(
            startsWithDictionary ? place.dictionary_page_offset : place.data_page_offset,
            Math.min(place.total_compressed_size, Math.max(bufferBytes / 4, MIN_BUFFER_BYTES)));
  }

  /** The header's page must be {@link #read} or {@link #skip}ped before the next call. */
  PageHeader nextHeader() throws IOException {
    PageHeader header = file.parse(in, "a page of " + column, Util::readPageHeader);
    unseenRows -= rowsOf(header);
    if (rowsOf(header) < 0 || unseenRows < 0) {
      throw damaged("has more rows than the footer says");
    }
    if (header.compressed_page_size > file.length() || header.uncompressed_page_size < 0) {
      throw damaged("has a page that is larger than the file");
    }
    return header;
  }

  static int rowsOf(PageHeader header) {
    return switch (header.type) {
      case DATA_PAGE -> header.data_page_header.num_values;
      case DATA_PAGE_V2 -> header.data_page_header_v2.num_values;
      case DICTIONARY_PAGE, INDEX_PAGE -> 0;
    };
  }

  void skip(PageHeader header) throws IOException {
    try {
      in.skipNBytes(header.compressed_page_size);
    } catch (EOFException e) {
      throw damaged("runs past the file's end");
    }
  }

  /** Checks and unpacks a page, into the old array if that has room. */
  byte[] read(PageHeader header, byte[] old) throws IOException {
    DataPageHeaderV2 second = header.data_page_header_v2;
    boolean isPacked =
        codec != CompressionCodec.UNCOMPRESSED && (second == null || second.is_compressed);
    int length = header.uncompressed_page_size;
    int bareBytes =
        !isPacked
            ? length
            : second == null
                ? 0
                : second.repetition_levels_byte_length + second.definition_levels_byte_length;
    int packedBytes = header.compressed_page_size - bareBytes;
    byte[] page = buffers.atLeast(length, old);
    byte[] packed = buffers.stored(packedBytes);
    if (in.readNBytes(page, 0, bareBytes) + in.readNBytes(packed, 0, packedBytes)
        < header.compressed_page_size) {
      throw damaged("runs past the file's end");
    }
    if (header.isSetCrc()) {
      CRC32 checksum = new CRC32();
      checksum.update(page, 0, bareBytes);
      checksum.update(packed, 0, packedBytes);
      if ((int) checksum.getValue() != header.crc) {
        throw damaged("has a page whose checksum is wrong");
      }
    }
    if (length > bareBytes
        && unpack(packed, packedBytes, page, bareBytes, length - bareBytes) != length - bareBytes) {
      throw damaged("has a page that cannot be unpacked");
    }
    return page;
  }

  /** Returns how many bytes the page has unpacked to. */
  private long unpack(byte[] packed, int packedBytes, byte[] into, int at, int length)
      throws IOException {
    return switch (codec) {
      case SNAPPY -> SnappyPages.unpack(packed, packedBytes, into, at, length);
      case LZ4_RAW -> new Lz4Decompressor().decompress(packed, 0, packedBytes, into, at, length);
      case ZSTD -> {
        Compression.ZSTD.requireUsable(file.name(), buffers.conf);
        yield Zstandard.decompress(packed, packedBytes, into, at, length);
      }
      case GZIP, LZ4 ->
          file.parse(
              new ByteArrayInputStream(packed, 0, packedBytes),
              "a page of " + column,
              stored -> {
                try (InputStream plain =
                    codec == CompressionCodec.GZIP
                        ? Compression.GZIP.decompress(stored, buffers.conf)
                        : new Lz4HadoopStreams().createInputStream(stored)) {
                  return plain.readNBytes(into, at, length) + (plain.read() < 0 ? 0 : 1);
                }
              });
      case UNCOMPRESSED, LZO, BROTLI ->
          throw BadInputException.about(
              file.name(),
              "is compressed with %s, which Tenon does not read; have it written with snappy or zstd"
                  .formatted(ListSyntax.keyword(codec)));
    };
  }

  BadInputException damaged(String what) {
    return file.damaged(column + " " + what);
  }
}
