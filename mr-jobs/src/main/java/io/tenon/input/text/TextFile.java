package io.tenon.input.text;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Dialect;
import io.tenon.format.LineCounter;
import io.tenon.format.TextSource;
import io.tenon.input.InputFile;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A stored file as UTF-8 records. A format that makes such records, as workbooks do, gets the rules
 * for headers, footers and odd rows with it.
 */
public interface TextFile extends InputFile {
  /** Guesses the size of a text from that of its archive. */
  int USUAL_COMPRESSION_RATIO = 5;

  /** Unless it {@link #hasRanges}, a range that starts at 0 is the whole text. */
  TextSource source(Configuration conf) throws IOException;

  /** Whether offsets in the text are offsets in the file. */
  default boolean isPlain() {
    return false;
  }

  /** Whether reading can start in the middle. */
  default boolean hasRanges() {
    return false;
  }

  /** The lines in which {@code --explain} says how the file is read. */
  List<String> describe(FileLayout layout, ReadSpec options, boolean isSplittable);

  /** What is wrong with a record that is not valid text. */
  BadValueException invalidText(Slice record);

  default LineCounter lineCounter(InputStream text, long firstLine) {
    return new LineCounter(text, firstLine, /* withinQuotes= */ true);
  }

  default Compression compression() {
    return Compression.NONE;
  }

  default String encoding() {
    return "UTF-8";
  }

  /**
   * The dialect in which the format makes its records; null if the file has one of its own, which
   * is given or guessed.
   */
  default @Nullable Dialect fixedDialect(ReadSpec options) {
    return null;
  }

  /** The last record that has a cell in common with this one; else this one. */
  default long lastRecordMergedWith(long record) {
    return record;
  }

  /** Tells the user what was added or left out when the file was turned into text. */
  default List<String> notices() {
    return List.of();
  }

  /** How many lines were left out when the file was turned into text. */
  default int skippedLines() {
    return 0;
  }

  /** The start of its text. */
  default byte[] firstBytes(long count, Configuration conf) throws IOException {
    try (InputStream in = source(conf).open(0, TextSource.END)) {
      return in.readNBytes(Math.toIntExact(count));
    }
  }

  /** Refuses the whole file. Its name fills the first {@code %s}; see {@link ReadSpec#advise}. */
  default BadInputException refusal(ReadSpec options, String template, Object... values) {
    return new BadInputException(
        name(), options.advise(template, ArrayUtils.insert(0, values, name())));
  }
}
