package io.tenon.infer;

import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.FooterRows;
import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.input.OddRows;
import io.tenon.input.TextFile;
import io.tenon.input.delimited.RowPlace;
import io.tenon.input.delimited.RowReader;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What readers have found in an input's rows.
 *
 * @param usedWidth how many columns have a value, if the first rows hid some
 */
public record Findings(int usedWidth, Map<Integer, ColumnEvidence> columns, FooterRows footerRows) {
  /**
   * Adds up the evidence of consecutive chunks. Throws if lines need a question, or if the readers
   * have not consumed exactly the text of each file.
   */
  public static Findings of(
      Input input, List<Chunk> chunks, Map<Integer, ChunkEvidence> byRank, Configuration conf)
      throws IOException {
    int usedWidth = 0;
    FooterRows footerRows = FooterRows.NONE;
    Map<Integer, ColumnEvidence> columns = new HashMap<>();
    List<ChunkEvidence> file = new ArrayList<>();
    List<OddRowQuestions.Question> questions = new ArrayList<>();
    for (Chunk chunk : chunks) {
      ChunkEvidence evidence = byRank.get(chunk.rank());
      if (evidence == null) {
        throw new IOException("no task has accounted for a part of " + chunk.file().name());
      }
      usedWidth = Math.max(usedWidth, evidence.usedWidth());
      evidence
          .columns()
          .forEach((column, seen) -> columns.merge(column, seen, ColumnEvidence::plus));
      footerRows = footerRows.plus(evidence.footerRows());
      file.add(evidence);
      if (chunk.endOffset() == chunk.file().text().stored().length()) {
        requireAllConsumed(chunk.file().text(), file);
        Optional.ofNullable(questionOn(input, chunk.file(), file, true, true))
            .ifPresent(questions::add);
        file.clear();
      }
    }
    if (!questions.isEmpty()) {
      OddRowQuestions.Question first = questions.get(0);
      boolean alike =
          questions.stream().filter(question -> question.cut().equals(first.cut())).count()
                  == input.files().size()
              || !first.cutsEveryFile();
      throw ask(first, alike, input, chunks.get(Chunk.ordinalOf(first.position())), conf);
    }
    return new Findings(usedWidth, columns, footerRows);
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
              .formatted(Messages.number(consumed), Messages.count(length, "byte"), file.name()));
    }
  }

  /**
   * For a reader that no driver follows: throws if its finished chunk has lines that need a
   * question.
   */
  public static void judgeLines(RowReader rows, Configuration conf) throws IOException {
    Chunk chunk = rows.chunk();
    OddRowQuestions.Question question =
        questionOn(
            rows.input(),
            chunk.file(),
            List.of(rows.evidence()),
            chunk.startOffset() == 0,
            rows.endsFile());
    if (question != null) {
      throw ask(question, true, rows.input(), chunk, conf);
    }
  }

  private static OddRowQuestions.@Nullable Question questionOn(
      Input input, InputFile file, List<ChunkEvidence> evidence, boolean hasTop, boolean hasEnd) {
    OddRows odd = new OddRows();
    long delimitedRows = 0;
    for (ChunkEvidence chunk : evidence) {
      odd.append(chunk.oddRows());
      delimitedRows += chunk.delimitedRows();
    }
    if (delimitedRows > 1 && 2 * delimitedRows > odd.rows()) {
      throw new BadInputException(
          file.name(),
          input
              .options()
              .advise(
                  "%s starts with one column, but most rows hold ; | or a tab; give --header with"
                      + " the header's line, or --delimiter , if it has one column",
                  file.name()));
    }
    return OddRowQuestions.about(odd, file.layout(), input.options(), hasTop, hasEnd);
  }

  private static BadInputException ask(
      OddRowQuestions.Question question,
      boolean allFilesAlike,
      Input input,
      Chunk chunk,
      Configuration conf)
      throws IOException {
    long line = RowPlace.lineOf(question.position(), chunk, input.options(), conf);
    return chunk.file().text().errorAt(line, question.text(allFilesAlike, input.options()));
  }
}
