package io.tenon.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.tenon.bytes.Swar;
import io.tenon.spec.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.parquet.format.EncryptionAlgorithm;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;

/** The end of a file, which has its schema and says where its row groups are. */
public final class Footer {
  public static final String MAGIC = "PAR1";

  /** What a file starts and ends with if its footer is encrypted. */
  public static final String ENCRYPTED_MAGIC = "PARE";

  /** A file ends in the footer's length and the magic. */
  public static final int TAIL_BYTES = 8;

  private Footer() {}

  /** The row groups go to {@code groups} one by one, since there may be more than fit in memory. */
  public static FileMetaData read(FileRanges file, Consumer<RowGroup> groups) throws IOException {
    long tailStart = file.length() - TAIL_BYTES;
    byte[] tail =
        tailStart < MAGIC.length()
            ? new byte[TAIL_BYTES]
            : file.open(tailStart, TAIL_BYTES).readNBytes(TAIL_BYTES);
    String magic = new String(tail, Integer.BYTES, MAGIC.length(), ISO_8859_1);
    if (magic.equals(ENCRYPTED_MAGIC)) {
      throw encrypted(file.name());
    }
    int length = Swar.getInt(tail, 0);
    if (!magic.equals(MAGIC) || length <= 0 || length > tailStart - MAGIC.length()) {
      throw file.damaged("it does not end in a Parquet footer");
    }
    FileMetaData footer = new FileMetaData();
    file.parse(
        file.open(tailStart - length, length),
        "its footer",
        in -> {
          Util.readFileMetaData(in, new Fields(footer, groups));
          return footer;
        });
    if (footer.schema == null || footer.schema.isEmpty()) {
      throw file.damaged("its footer has no schema");
    }
    // A stray stop byte ends a footer early, and the file would then seem to have no rows.
    if (!footer.isSetNum_rows()) {
      throw file.damaged("its footer does not count its rows");
    }
    return footer;
  }

  public static BadInputException encrypted(String file) {
    return BadInputException.about(
        file, "is encrypted; have the program that wrote it save a plain copy");
  }

  /** Writes the footer, its length and the magic. */
  public static void write(FileMetaData footer, OutputStream out) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Util.writeFileMetaData(footer, bytes);
    bytes.writeBytes(
        ByteBuffer.allocate(Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(bytes.size())
            .array());
    bytes.writeBytes(MAGIC.getBytes(ISO_8859_1));
    bytes.writeTo(out);
  }

  /** Keeps the fields of a footer that a reader needs. */
  private static final class Fields extends Util.FileMetaDataConsumer {
    private final FileMetaData footer;
    private final Consumer<RowGroup> groups;

    Fields(FileMetaData footer, Consumer<RowGroup> groups) {
      this.footer = footer.setKey_value_metadata(new ArrayList<>());
      this.groups = groups;
    }

    @Override
    public void setSchema(List<SchemaElement> schema) {
      footer.setSchema(schema);
    }

    @Override
    public void setNumRows(long rows) {
      footer.setNum_rows(rows);
    }

    @Override
    public void addRowGroup(RowGroup group) {
      groups.accept(group);
    }

    @Override
    public void addKeyValueMetaData(KeyValue entry) {
      footer.addToKey_value_metadata(entry);
    }

    @Override
    public void setVersion(int version) {}

    @Override
    public void setCreatedBy(String program) {}

    @Override
    public void setEncryptionAlgorithm(EncryptionAlgorithm algorithm) {}

    @Override
    public void setFooterSigningKeyMetadata(byte[] key) {}
  }
}
