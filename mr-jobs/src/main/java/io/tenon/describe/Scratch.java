package io.tenon.describe;

import io.tenon.bytes.ByteSink;
import io.tenon.input.RowBatch;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.KeySlots;
import io.tenon.key.codec.ValueCodec;
import io.tenon.key.spelling.KeySpellings;
import io.tenon.key.spelling.SpellingDetector;
import java.util.HashMap;
import java.util.Map;

/**
 * The buffers and parsers that a task's columns take turns in, since there may be thousands of
 * columns.
 */
final class Scratch {
  private final SpellingDetector detector = new SpellingDetector();
  private final Map<ValueFormat, ValueCodec> codecs = new HashMap<>();
  final KeySpellings careful = new KeySpellings(detector, /* checksDates= */ true);
  final KeySpellings quick = new KeySpellings(detector, /* checksDates= */ false);
  final KeySlots keys = new KeySlots();
  final ByteSink cut = new ByteSink();
  final int[] rows = new int[RowBatch.MAX_ROWS];
  final boolean[] rowsInDoubt = new boolean[RowBatch.MAX_ROWS];

  ValueRange newRange(ValueFormat reading) {
    return new ValueRange(reading, codecs.computeIfAbsent(reading, ValueFormat::newCodec));
  }
}
