package io.tenon.reconcile;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.format.BadValueException;
import io.tenon.format.FieldWriter;
import io.tenon.job.task.RowSampler;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.key.codec.Decimals;
import io.tenon.matching.FirstUnmatched;
import io.tenon.matching.JoinOutput;
import io.tenon.matching.PositionRanges;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes each row of a reducer exactly once. It writes and counts those that match, and hands the
 * others to the next rule or, after the last, to the rejects.
 */
final class PassWriter {
  final PassCounts counts;

  private final PassSpec spec;
  private final Task task;
  private final RowNumbers numbers;
  private final FirstUnmatched firstUnmatched;
  private final @Nullable RowSampler sampler;
  private final FieldWriter fields;
  private final ProjectedRow[] texts;
  private final int[] untypedParts;
  private final ByteSink digits = new ByteSink();
  private final ByteSink label = new ByteSink();
  private final Slice[] added;
  private final boolean leavesDigitsBare;
  private final NextPass[] nextPass;
  private final @Nullable BlockWriter rejectBlocks;
  private final @Nullable JoinOutput rejects;
  private @Nullable SegmentWriter result;

  PassWriter(PassSpec spec, RowNumbers numbers, Task task) throws IOException {
    this.spec = spec;
    this.numbers = numbers;
    this.task = task;
    counts = task.report(new PassCounts(spec.pass()));
    firstUnmatched = task.report(new FirstUnmatched());
    sampler = task.sampler();
    fields = new FieldWriter(task.output().dialect());
    texts =
        Stream.of(Side.values())
            .map(side -> spec.carried(side, task).newRow())
            .toArray(ProjectedRow[]::new);
    untypedParts =
        spec.pass().exact().stream()
            .filter(part -> spec.keys().parts().left().parts().get(part).untyped())
            .mapToInt(Integer::intValue)
            .toArray();
    added = new Slice[] {ruleName(), new Slice()};
    leavesDigitsBare = fields.leavesBare(Slice.of("0123456789"));
    KeyRanges next = spec.nextRanges();
    nextPass =
        next == null
            ? new NextPass[0]
            : Stream.of(Side.values())
                .map(side -> new NextPass(spec, next, side, task))
                .toArray(NextPass[]::new);
    PositionRanges order = spec.rejectOrder();
    rejectBlocks = order == null ? null : task.newBlockRecorder(order.buckets(), 0, 1);
    rejects = order == null ? null : order.dealingInto(requireNonNull(rejectBlocks));
    if (spec.firstSegment() + task.number() == 0) {
      // The first segment has the header, so it must exist for the others to be appended to it.
      result();
    }
  }

  private Slice ruleName() {
    ByteSink name = new ByteSink();
    try {
      fields.write(Slice.of(spec.pass().name()), false, name);
    } catch (BadValueException e) {
      throw new BadInputException("in the column rule, " + e.problem());
    }
    return name.slice();
  }

  private SegmentWriter result() throws IOException {
    if (result == null) {
      result = task.output().open(OutputId.MAIN, spec.firstSegment() + task.number());
    }
    return result;
  }

  /** Starts a match with its first left row. */
  void startMatch(OpenRow left) throws IOException {
    for (int part : untypedParts) {
      if (KeyEncoder.holdsPlaceholder(left.part(part))) {
        throw task.input()
            .find(Side.LEFT.index(), left.position())
            .placeholderIn(spec.keys().part(Side.LEFT, part));
      }
    }
    counts.matches++;
    Decimals.write(numbers.of(left), 0, digits.clear());
    if (!leavesDigitsBare) {
      fields.write(digits.slice(), false, label.clear());
    }
    ByteSink field = leavesDigitsBare ? digits : label;
    added[1].set(field.bytes(), 0, field.length());
  }

  /** Writes a line of the match that was started last. Either row may be missing, but not both. */
  void write(@Nullable OpenRow left, @Nullable OpenRow right) throws IOException {
    spec.layout().write(use(left), use(right), added, fields, result().text());
    result().endRow();
    task.counts().of(0).add(RowCounter.RESULT);
  }

  private @Nullable ProjectedRow use(@Nullable OpenRow row) {
    if (row == null) {
      return null;
    }
    counts.matched[row.side.index()]++;
    return giveFate(row, RowCounter.USED);
  }

  private ProjectedRow textOf(OpenRow row) {
    return texts[row.side.index()].view(row.rest(), row.position());
  }

  private ProjectedRow giveFate(OpenRow row, RowCounter fate) {
    ProjectedRow text = textOf(row);
    task.counts().of(row.side.index()).add(fate, text.amounts());
    return text;
  }

  void passOver(OpenRow row) throws IOException {
    counts.withNull[row.side.index()]++;
    leaveOpen(row);
  }

  void leaveAmbiguous(OpenRow row) throws IOException {
    counts.ambiguous[row.side.index()]++;
    if (sampler != null) {
      textOf(row).offerTo(sampler.ambiguous(row.side.index(), spec.pass().index()));
    }
    leaveOpen(row);
  }

  void leaveOpen(OpenRow row) throws IOException {
    counts.openBytes += row.rest().length();
    boolean isLeft = row.side == Side.LEFT;
    if (nextPass.length > 0) {
      nextPass[row.side.index()].add(row, isLeft ? numbers.of(row) : 0);
      return;
    }
    ProjectedRow text = giveFate(row, RowCounter.UNMATCHED);
    firstUnmatched.add(row.side, row.position());
    if (sampler != null) {
      text.offerTo(sampler.unmatched(row.side.index()));
    }
    OutputId output = PassSpec.rejectsOf(row.side);
    if (rejects != null && task.output().has(output)) {
      rejects
          .begin(output, isLeft ? row.position() : JoinOutput.ABSENT, row.position())
          .put(text.whole());
      rejects.end();
    }
  }

  void finish() throws IOException {
    for (NextPass side : nextPass) {
      side.finish();
    }
    if (rejectBlocks != null) {
      rejectBlocks.finish();
    }
  }
}
