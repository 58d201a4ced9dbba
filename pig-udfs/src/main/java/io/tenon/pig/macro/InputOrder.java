package io.tenon.pig.macro;

import io.tenon.bytes.ByteSink;
import io.tenon.pig.relation.Fields;
import io.tenon.pig.script.ShippedFunction;
import io.tenon.spec.UsageException;
import java.io.IOException;
import java.util.List;
import org.apache.pig.data.Tuple;

/**
 * For {@code tenon_keep_order}: orders joined rows by each side's position, a missing side last.
 */
public final class InputOrder extends ShippedFunction<String> {
  private final ByteSink order = new ByteSink();
  private List<Integer> positions = List.of();

  @Override
  public String exec(Tuple row) throws IOException {
    if (positions.isEmpty()) {
      positions = Fields.indexesOf(Fields.POSITION, getInputSchema());
    }
    if (positions.isEmpty()) {
      throw new UsageException(
          "tenon_keep_order needs the field "
              + Fields.POSITION
              + "; give it the result of a join macro, with that field kept");
    }
    order.clear();
    for (int field : positions) {
      order.putBigEndian(
          row.get(field) instanceof Long position ? position : Long.MAX_VALUE, Long.BYTES);
    }
    return order.slice().toLatin1();
  }
}
