package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.format.Row;
import io.tenon.format.RowEncoder;
import io.tenon.input.Chunk;
import io.tenon.input.delimited.RowConverter;
import io.tenon.key.KeyEncoder;

/**
 * Makes each row's key and output text as it is read, so that a value which either refuses is a bad
 * row.
 */
public final class RowPreparer implements RowConverter {
  private final KeyEncoder keys;
  private final RowEncoder text;

  public RowPreparer(KeyEncoder keys, Chunk chunk, OutputDialect dialect) {
    this.keys = keys;
    text = new RowEncoder(chunk.file().layout().dialect(), dialect);
  }

  @Override
  public void convert(Row row) {
    keys.encode(row);
    text.encode(row);
  }

  public KeyEncoder keys() {
    return keys;
  }

  public RowEncoder text() {
    return text;
  }
}
