package io.tenon.input.text;

import io.tenon.input.Chunk;
import io.tenon.input.TableSource;
import io.tenon.input.text.OddRowQuestions.Question;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Holds the layout that was chosen against what readers saw in all records. */
record LayoutCheck(TextTable table, Configuration conf) {
  /**
   * Throws if lines need a question, or if the readers have not consumed exactly the text of each
   * file.
   */
  TableSource.Verdict verify(List<Chunk> chunks, List<TextEvidence> evidence) throws IOException {
    int usedWidth = 0;
    FooterRows footerRows = FooterRows.NONE;
    List<TextEvidence> ofFile = new ArrayList<>();
    List<Question> questions = new ArrayList<>();
    for (Chunk chunk : chunks) {
      TextEvidence own = evidence.get(chunk.ordinal());
      usedWidth = Math.max(usedWidth, own.usedWidth());
      footerRows = footerRows.plus(own.footerRows());
      ofFile.add(own);
      if (chunk.endOffset() == chunk.file().stored().length()) {
        requireAllConsumed(LaidOutFile.of(chunk), ofFile);
        Optional.ofNullable(questionOn(LaidOutFile.of(chunk), ofFile, true, true))
            .ifPresent(questions::add);
        ofFile.clear();
      }
    }
    if (!questions.isEmpty()) {
      Question first = questions.get(0);
      long withSameCut =
          questions.stream().filter(other -> other.cut().equals(first.cut())).count();
      boolean alike = withSameCut == table.files().size() || !first.cutsEveryFile();
      throw ask(first, alike, chunks.get(Chunk.ordinalOf(first.position())));
    }
    return new TableSource.Verdict(usedWidth, footerRows.remarks(table));
  }

  void verifyAlone(Chunk chunk, TextEvidence evidence, boolean endsFile) throws IOException {
    Question question =
        questionOn(LaidOutFile.of(chunk), List.of(evidence), chunk.startOffset() == 0, endsFile);
    if (question != null) {
      throw ask(question, true, chunk);
    }
  }

  private static void requireAllConsumed(LaidOutFile file, List<TextEvidence> chunks)
      throws IOException {
    long consumed = file.layout().dataOffset();
    long unpacked = 0;
    for (TextEvidence chunk : chunks) {
      consumed += chunk.recordBytes();
      unpacked += chunk.textBytes();
    }
    long length = file.text().isPlain() ? file.stored().length() : unpacked;
    if (consumed != length) {
      throw new IOException(
          "the tasks read %s of the %s in %s, so nothing was published. Did it change while the job ran?"
              .formatted(Messages.number(consumed), Messages.count(length, "byte"), file.name()));
    }
  }

  private static @Nullable Question questionOn(
      LaidOutFile file, List<TextEvidence> evidence, boolean hasTop, boolean hasEnd) {
    OddRows odd = new OddRows();
    long delimitedRows = 0;
    for (TextEvidence chunk : evidence) {
      odd.append(chunk.oddRows());
      delimitedRows += chunk.delimitedRows();
    }
    if (delimitedRows > 1 && 2 * delimitedRows > odd.rows()) {
      throw file.text()
          .refusal(
              file.options(),
              "%s starts with one column, but most rows hold ; | or a tab; give --header with"
                  + " the header's line, or --delimiter , if it has one column");
    }
    return OddRowQuestions.about(odd, file.layout(), file.options(), hasTop, hasEnd);
  }

  private BadInputException ask(Question question, boolean allFilesAlike, Chunk chunk)
      throws IOException {
    long line = table.lineOf(chunk, question.position(), conf);
    return chunk.file().errorAt(line, question.text(allFilesAlike, table.options()));
  }
}
