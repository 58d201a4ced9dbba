package io.tenon.job;

import io.tenon.bytes.Slice;
import io.tenon.output.delimited.RowBatch;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;

/** MRUnit copies each output by serializing it, which a batch never needs in a real job. */
public final class BatchCopier implements Serialization<RowBatch> {
  @Override
  public boolean accept(Class<?> type) {
    return type == RowBatch.class;
  }

  @Override
  public Serializer<RowBatch> getSerializer(Class<RowBatch> type) {
    return new Serializer<>() {
      private DataOutputStream out = new DataOutputStream(OutputStream.nullOutputStream());

      @Override
      public void open(OutputStream stream) {
        out = new DataOutputStream(stream);
      }

      @Override
      public void serialize(RowBatch batch) throws IOException {
        out.writeUTF(batch.text().toString());
        out.writeInt(batch.rows());
        out.writeBoolean(batch.last());
      }

      @Override
      public void close() throws IOException {
        out.close();
      }
    };
  }

  @Override
  public Deserializer<RowBatch> getDeserializer(Class<RowBatch> type) {
    return new Deserializer<>() {
      private DataInputStream in = new DataInputStream(InputStream.nullInputStream());

      @Override
      public void open(InputStream stream) {
        in = new DataInputStream(stream);
      }

      @Override
      public RowBatch deserialize(RowBatch reusable) throws IOException {
        return new RowBatch(Slice.of(in.readUTF()), in.readInt(), in.readBoolean());
      }

      @Override
      public void close() throws IOException {
        in.close();
      }
    };
  }
}
