package io.tenon.reconcile;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.CarriedText;
import io.tenon.columns.Side;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.RowRequest;
import io.tenon.key.Key;
import io.tenon.key.codec.NullMatcher;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the parts of the row that a mapper is at, for an {@link OpenRowWriter}. */
final class PartFinder {
  final Slice[] parts;

  private final Key all;
  private final NullMatcher nulls;
  private final int[] encoded;
  private final int[] deferred;
  private final int[] deferredColumns;

  /**
   * The deferred columns, with column 0 in place of a derived one, and where they start in the
   * row's text.
   */
  private final int[] storedColumns;

  private final int[] offsets;
  private final ByteSink[] copies;
  private final Slice inText = new Slice();

  PartFinder(PassSpec spec, Side side) {
    RuleKeys keys = spec.keys();
    parts = keys.newParts();
    all = keys.parts().of(side);
    nulls = new NullMatcher(all.nulls());
    encoded = IntStream.range(0, parts.length).filter(part -> !keys.isDeferred(part)).toArray();
    deferred = IntStream.range(0, parts.length).filter(keys::isDeferred).toArray();
    deferredColumns = IntStream.of(deferred).map(part -> all.parts().get(part).column()).toArray();
    storedColumns =
        IntStream.of(deferredColumns)
            .map(column -> spec.layout().isStored(side, column) ? column : 0)
            .toArray();
    offsets = new int[deferred.length];
    copies = Stream.generate(ByteSink::new).limit(deferred.length).toArray(ByteSink[]::new);
  }

  RowRequest request(CarriedText carried) {
    Key key = new Key(IntStream.of(encoded).mapToObj(all.parts()::get).toList(), all.nulls());
    return new RowRequest(
        new Key(List.of(), all.nulls()),
        RowRequest.KeyUse.MATCH,
        carried.writtenColumns(),
        carried.asideDialect(),
        key,
        RowRequest.ValueForm.KEYS,
        all::has,
        /* isSampledWhole= */ false);
  }

  /** {@code text} is what the row's entry will have. */
  void find(EncodedRows rows, Slice text) {
    for (int i = 0; i < encoded.length; i++) {
      Slice part = rows.part(i);
      parts[encoded[i]].set(part.bytes(), part.from(), part.to());
    }
    for (int i = 0; i < deferred.length; i++) {
      Slice value = rows.trimmedValue(deferredColumns[i]);
      parts[deferred[i]].set(value.bytes(), value.from(), value.to());
      if (isBareNull(value, rows, deferredColumns[i])) {
        parts[deferred[i]].set(text.bytes(), text.from(), text.from());
      } else if (parts[deferred[i]].bytes() != text.bytes()) {
        lookInText(i, rows, text);
      }
    }
  }

  /** A deferred value loses its quotes, so what depends on them is decided here. */
  private boolean isBareNull(Slice value, EncodedRows rows, int column) {
    return all.nulls().isOnlyBare()
        && value.length() == NullMatcher.DUMPED_NULL.length()
        && nulls.isNull(value)
        && !nulls.isProtected(rows.fields(), column);
  }

  /** A value that stands in the text as it is, in quotes or not, need not be carried again. */
  private void lookInText(int index, EncodedRows rows, Slice text) {
    rows.findOffsets(storedColumns, offsets);
    Slice part = parts[deferred[index]];
    int field = text.from() + offsets[index];
    int start = field < text.to() && text.bytes()[field] == '"' ? field + 1 : field;
    if (start + part.length() <= text.to()
        && inText.set(text.bytes(), start, start + part.length()).contentEquals(part)) {
      part.set(text.bytes(), start, inText.to());
    } else {
      // The columns of a very wide key take turns in one buffer.
      copies[index].clear().put(part);
      part.set(copies[index].bytes(), 0, copies[index].length());
    }
  }
}
