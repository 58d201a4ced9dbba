package io.tenon.reconcile;

import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.KeyRanges;
import java.io.IOException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Hands one side's open rows to the rule after this one. */
final class NextPass {
  private final int[] needed;
  private final Slice[] parts;
  private final OpenRowWriter writer;

  /** For the parts that have yet to be encoded. */
  private final @Nullable KeyEncoder[] encoders;

  NextPass(PassSpec spec, KeyRanges ranges, Side side, Task task) {
    RuleKeys keys = spec.keys();
    Pass next = keys.passes().get(spec.pass().index() + 1);
    needed = IntStream.of(next.parts()).distinct().toArray();
    parts = keys.newParts();
    writer =
        new OpenRowWriter(
            next,
            parts,
            ranges,
            task.newBlockRecorder(ranges.count(), PassSpec.tagOf(side), Side.values().length));
    encoders = new KeyEncoder[parts.length];
    for (int part : needed) {
      encoders[part] =
          spec.pass().index() == 0 && keys.isDeferred(part)
              ? new KeyEncoder(keys.deferredPart(side, part))
              : null;
    }
  }

  void add(OpenRow row, long number) throws IOException {
    for (int part : needed) {
      KeyEncoder encoder = encoders[part];
      Slice bytes = encoder == null ? row.part(part) : encoder.encode(column -> row.part(part));
      parts[part].set(
          bytes.bytes(),
          bytes.from(),
          encoder != null && encoder.hasNull() ? bytes.from() : bytes.to());
    }
    writer.add(number, row.position(), row.rest(), Entry.NO_TRAILER);
  }

  void finish() throws IOException {
    writer.finish();
  }
}
