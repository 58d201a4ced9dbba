package io.tenon.infer;

import io.tenon.format.BadInputException;
import io.tenon.format.Phrases;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.Input;
import io.tenon.input.OddRows;
import io.tenon.input.RowPlace;
import io.tenon.input.TextFile;
import io.tenon.key.ColumnEvidence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/**
 * What readers have found in an input's rows.
 *
 * @param usedWidth how many columns have a value, if the first rows hid some
 */
public record Findings(int usedWidth, Map<Integer, ColumnEvidence> columns) {
  /**
   * Adds up the evidence of consecutive chunks. Throws if lines need a question, or if the readers
   * have not consumed exactly the text of each file.
   */
  public static Findings of(
      Input input, List<Chunk> chunks, Map<Integer, ChunkEvidence> byRank, Configuration conf)
      throws IOException {
    int usedWidth = 0;
    Map<Integer, ColumnEvidence> columns = new HashMap<>();
    List<ChunkEvidence> file = new ArrayList<>();
    for (Chunk chunk : chunks) {
      ChunkEvidence evidence = byRank.get(chunk.rank());
      if (evidence == null) {
        throw new IOException("no task has accounted for a part of " + chunk.file().name());
      }
      usedWidth = Math.max(usedWidth, evidence.usedWidth());
      evidence
          .columns()
          .forEach((column, seen) -> columns.merge(column, seen, ColumnEvidence::plus));
      file.add(evidence);
      if (chunk.endOffset() == chunk.file().text().stored().length()) {
        requireAllConsumed(chunk.file().text(), file);
        judgeLines(
            input,
            chunks.subList(chunk.ordinal() + 1 - file.size(), chunk.ordinal() + 1),
            file,
            true,
            conf);
        file.clear();
      }
    }
    return new Findings(usedWidth, columns);
  }

  private static void requireAllConsumed(TextFile file, List<ChunkEvidence> chunks)
      throws IOException {
    long consumed = 0;
    long unpacked = 0;
    for (ChunkEvidence chunk : chunks) {
      consumed += chunk.consumedBytes();
      unpacked += chunk.textBytes();
    }
    long length = file.isPlain() ? file.stored().length() : unpacked;
    if (consumed != length) {
      throw new IOException(
          "the tasks read %s of the %s in %s, so nothing was published. Did it change while the job ran?"
              .formatted(Phrases.number(consumed), Phrases.count(length, "byte"), file.name()));
    }
  }

  /** Throws if these consecutive chunks of one file have lines that need a question. */
  public static void judgeLines(
      Input input,
      List<Chunk> chunks,
      List<ChunkEvidence> evidence,
      boolean endFile,
      Configuration conf)
      throws IOException {
    Chunk first = chunks.get(0);
    OddRows odd = new OddRows();
    long delimitedRows = 0;
    for (ChunkEvidence chunk : evidence) {
      odd.append(chunk.oddRows());
      delimitedRows += chunk.delimitedRows();
    }
    if (delimitedRows > 1 && 2 * delimitedRows > odd.rows()) {
      throw new BadInputException(
          input
              .options()
              .advise(
                  "%s starts with one column, but most rows hold ; | or a tab; give --header with"
                      + " the header's line, or --delimiter , if it has one column",
                  first.file().name()));
    }
    OddRowQuestions.Question question =
        OddRowQuestions.about(
            odd, first.file().layout(), input.options(), first.startOffset() == 0, endFile);
    if (question != null) {
      Chunk chunk = chunks.get(Chunk.ordinalOf(question.position()) - first.ordinal());
      throw new BadInputException(
          first.file().name(),
          RowPlace.lineOf(question.position(), chunk, input.options(), conf),
          question.text());
    }
  }
}
