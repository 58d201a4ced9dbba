package io.tenon.runtime;

import io.tenon.input.ChunkEvidence;
import io.tenon.output.delimited.WrittenSegment;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.fs.Path;

/**
 * What an attempt has read and written, once all its files are complete. Every attempt of a task
 * writes the same, under names of its own, so any one receipt will do and nothing has to be
 * committed or renamed.
 *
 * @param folder that of its files other than segments
 */
public record Receipt(
    String task,
    boolean ofReducer,
    List<ChunkEvidence> evidence,
    List<WrittenSegment> segments,
    List<Note> notes,
    URI folder,
    boolean hasRecords)
    implements Serializable {
  /** The name of its sequence file for the driver or a later job. */
  public static final String RECORDS = "records";

  public static List<Path> recordFiles(List<Receipt> receipts) {
    return receipts.stream()
        .filter(Receipt::hasRecords)
        .map(receipt -> new Path(new Path(receipt.folder()), RECORDS))
        .toList();
  }
}
