package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;

/**
 * Makes the files that DuckDB cannot, byte by byte. Each has one required column {@code v} in one
 * plain page. The numbers of fields and constants are those of {@code parquet.thrift}.
 */
final class ParquetBytes {
  static final int INT32 = 1;
  static final int INT64 = 2;
  static final int INT96 = 3;
  static final int BYTE_ARRAY = 6;
  static final int FIXED = 7;

  private static final byte[] MAGIC = "PAR1".getBytes(UTF_8);
  private static final int THRIFT_INT = 5;
  private static final int THRIFT_LONG = 6;
  private static final int THRIFT_STRING = 8;
  private static final int THRIFT_LIST = 9;
  private static final int THRIFT_STRUCT = 12;

  private final int type;
  private final int rows;
  private final byte[] page;
  private byte[] annotation = {};
  private int codec;
  private int unpackedBytes;
  private byte[] footerRows;

  ParquetBytes(int type, int rows, Consumer<ByteBuffer> values) {
    ByteBuffer buffer = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
    values.accept(buffer);
    this.type = type;
    this.rows = rows;
    page = new byte[buffer.flip().limit()];
    buffer.get(page);
    unpackedBytes = page.length;
    footerRows = longInteger(3, rows);
  }

  ParquetBytes asHalfFloats() {
    annotation = Bytes.concat(integer(2, 2), struct(10, struct(15)));
    return this;
  }

  ParquetBytes withConvertedType(int converted) {
    annotation = integer(6, converted);
    return this;
  }

  ParquetBytes asDecimals(int precision, int scale) {
    annotation = Bytes.concat(integer(6, 5), integer(7, scale), integer(8, precision));
    return this;
  }

  ParquetBytes claimingCodec(int claimedCodec, int claimedBytes) {
    codec = claimedCodec;
    unpackedBytes = claimedBytes;
    return this;
  }

  ParquetBytes claimingRows(int claimedRows) {
    footerRows = longInteger(3, claimedRows);
    return this;
  }

  ParquetBytes withFooterThatStopsAfterItsSchema() {
    footerRows = fields();
    return this;
  }

  byte[] file() {
    byte[] header =
        fields(
            integer(1, 0),
            integer(2, unpackedBytes),
            integer(3, page.length),
            struct(5, integer(1, rows), integer(2, 0), integer(3, 3), integer(4, 3)));
    int size = header.length + page.length;
    byte[] chunk =
        fields(
            longInteger(2, 0),
            struct(
                3,
                integer(1, type),
                list(2, THRIFT_INT, zigzag(0)),
                list(3, THRIFT_STRING, string("v")),
                integer(4, codec),
                longInteger(5, rows),
                longInteger(6, size),
                longInteger(7, size),
                longInteger(9, MAGIC.length)));
    byte[] root = fields(field(4, THRIFT_STRING, string("schema")), integer(5, 1));
    byte[] leaf =
        fields(integer(1, type), integer(3, 0), field(4, THRIFT_STRING, string("v")), annotation);
    byte[] group =
        fields(list(1, THRIFT_STRUCT, chunk), longInteger(2, size), longInteger(3, rows));
    byte[] footer =
        fields(
            integer(1, 1),
            list(2, THRIFT_STRUCT, root, leaf),
            footerRows,
            list(4, THRIFT_STRUCT, group));
    byte[] length =
        ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(footer.length).array();
    return Bytes.concat(MAGIC, header, page, footer, length, MAGIC);
  }

  private static byte[] field(int id, int kind, byte[] value) {
    return Bytes.concat(new byte[] {(byte) kind}, zigzag(id), value);
  }

  private static byte[] integer(int id, int value) {
    return field(id, THRIFT_INT, zigzag(value));
  }

  private static byte[] longInteger(int id, int value) {
    return field(id, THRIFT_LONG, zigzag(value));
  }

  private static byte[] struct(int id, byte[]... fields) {
    return field(id, THRIFT_STRUCT, fields(fields));
  }

  private static byte[] list(int id, int kind, byte[]... items) {
    byte[] head = {(byte) (items.length << 4 | kind)};
    return field(id, THRIFT_LIST, Bytes.concat(head, Bytes.concat(items)));
  }

  private static byte[] fields(byte[]... fields) {
    return Bytes.concat(Bytes.concat(fields), new byte[1]);
  }

  private static byte[] string(String ascii) {
    return Bytes.concat(new byte[] {(byte) ascii.length()}, ascii.getBytes(UTF_8));
  }

  /** The value must not be negative. */
  private static byte[] zigzag(int value) {
    var out = new ByteArrayOutputStream();
    long rest = 2L * value;
    for (; rest > 0x7F; rest >>= 7) {
      out.write((int) rest | 0x80);
    }
    out.write((int) rest);
    return out.toByteArray();
  }
}
