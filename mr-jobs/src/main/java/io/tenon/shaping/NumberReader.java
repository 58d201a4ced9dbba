package io.tenon.shaping;

import io.tenon.key.Key;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.DecimalColumn;
import io.tenon.key.codec.Nulls;
import io.tenon.spec.KeyType;

/** Reads one column of each batch as exact numbers. */
final class NumberReader {
  final DecimalColumn numbers;
  private final Key.Part part;

  NumberReader(Key.Part part, Nulls nulls) {
    this.part = part;
    numbers = new DecimalColumn(part.format().newNumberCodec(), nulls);
  }

  static NumberReader[] of(Key key) {
    return key.parts().stream()
        .filter(part -> part.format().type() == KeyType.NUM)
        .map(part -> new NumberReader(part, key.nulls()))
        .toArray(NumberReader[]::new);
  }

  void read(Batch batch, Refusals refusals) {
    ColumnValues values = batch.column(part.column());
    numbers.read(values, (why, row) -> refusals.add(row, part.refusal(values.get(row), why)));
  }

  int column() {
    return part.column();
  }
}
