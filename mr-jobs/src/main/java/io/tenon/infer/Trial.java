package io.tenon.infer;

import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Columns;
import io.tenon.format.FieldValues;
import io.tenon.input.Answer;
import io.tenon.input.BatchColumns;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.Input;
import io.tenon.input.Question;
import io.tenon.input.RowReader;
import io.tenon.input.SplitInput;
import io.tenon.input.SplitInput.Cuts;
import io.tenon.input.TableRequest;
import io.tenon.spec.TenonException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What some options make of an input, as its real readers find. They read a small input whole, and
 * of a large one its start, the place of a question and that file's end.
 */
final class Trial {
  private static final long CHUNK_BYTES = 4 << 20;
  private static final long MAX_BYTES = 16 << 20;
  private static final int SHOWN_COLUMNS = 4;
  private static final int SHOWN_CHARS = 24;

  /** What ended the reading; null if nothing did. */
  @Nullable TenonException failure;

  /** A hash of the column names and rows, by which two answers are seen to read alike. */
  long digest;

  long rows;
  boolean hasReadAll;
  boolean leavesValuesInQuotes;
  String firstRow = "";

  private final TableRequest request;
  private final boolean setsBadRowsAside;
  private long bytesReadOfChunk;

  Trial(TableRequest asked, Answer answer, Question.@Nullable Place place, boolean setsBadRowsAside)
      throws IOException {
    this.setsBadRowsAside = setsBadRowsAside;
    request = asked;
    try {
      TableRequest answered = asked.with(answer.applyTo(asked.options()), notice -> {});
      Sniffer sniffer = new Sniffer(answered);
      answered.wantedColumns().forEach(column -> sniffer.keys().requireOne(column, "a key"));
      read(SplitInput.of(sniffer.input().withoutVerdicts(), 0, CHUNK_BYTES, Cuts.ANYWHERE), place);
    } catch (TenonException e) {
      failure = e;
    }
  }

  private void read(SplitInput input, Question.@Nullable Place place) throws IOException {
    digest = input.input().columns().names().hashCode();
    boolean isSmall = input.input().textBytes() <= MAX_BYTES;
    List<ChunkEvidence> evidence = new ArrayList<>();
    for (Chunk chunk : input.chunks()) {
      boolean isInQuestion =
          place != null
              && chunk.file().name().equals(place.file().name())
              && chunk.endOffset() > place.offset()
              && (chunk.startOffset() <= place.offset()
                  || chunk.endOffset() == chunk.file().stored().length());
      if (isSmall || isInQuestion || chunk.ordinal() == 0) {
        read(input.input(), chunk, isSmall, evidence);
      }
    }
    hasReadAll = isSmall && evidence.size() == input.chunks().size();
    if (hasReadAll) {
      input.input().source().verify(input.chunks(), evidence, request.conf());
    }
  }

  private void read(Input input, Chunk chunk, boolean isSmall, List<ChunkEvidence> evidence)
      throws IOException {
    bytesReadOfChunk = 0;
    BatchColumns columns = new BatchColumns(input.shaping());
    try (RowReader reader =
        new RowReader(
            input,
            chunk,
            column -> false,
            false,
            columns,
            request.conf(),
            more -> bytesReadOfChunk += more)) {
      while (reader.next()) {
        if (bytesReadOfChunk > MAX_BYTES) {
          return;
        }
        try {
          note(reader.take(), input.columns());
        } catch (BadValueException bad) {
          reader.reject(bad);
          if (!setsBadRowsAside) {
            throw reader.failure(bad, (row, all) -> {});
          }
        }
      }
      evidence.add(reader.evidence(0));
      if (!isSmall) {
        reader.verifyAlone();
      }
    }
  }

  private void note(FieldValues row, Columns columns) {
    rows++;
    for (int column = 0; column < columns.storedSize(); column++) {
      Slice value = row.value(column).trim();
      digest = 31 * digest + FastHash.mix(value);
      leavesValuesInQuotes |=
          value.length() > 1
              && value.bytes()[value.from()] == '"'
              && value.bytes()[value.to() - 1] == '"';
    }
    if (firstRow.isEmpty()) {
      firstRow =
          IntStream.range(0, Math.min(columns.storedSize(), SHOWN_COLUMNS))
              .mapToObj(column -> shownCell(row, columns, column))
              .collect(
                  Collectors.joining(
                      ", ", "", columns.storedSize() > SHOWN_COLUMNS ? ", ..." : ""));
    }
  }

  private static String shownCell(FieldValues row, Columns columns, int column) {
    String value = Messages.quote(Messages.cut(row.value(column).toString().strip(), SHOWN_CHARS));
    if (!columns.named()) {
      return value;
    }
    String name = Messages.cut(Messages.visible(columns.get(column).name().strip()), SHOWN_CHARS);
    return StringUtils.defaultIfBlank(name, "no name") + ": " + value;
  }
}
