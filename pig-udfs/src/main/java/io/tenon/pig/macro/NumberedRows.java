package io.tenon.pig.macro;

import io.tenon.spec.Match;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/**
 * For {@code tenon_one_to_one}: the k-th row of a key gets a key that only other k-th rows have.
 */
public final class NumberedRows extends RowsOfKey {
  public NumberedRows(String relation) {
    super(relation, Match.ONE_TO_ONE);
  }

  @Override
  void choose(DataBag rows, int keyField, Tuple arguments, DataBag chosen) throws IOException {
    for (Tuple row : rows) {
      Tuple numbered = TupleFactory.getInstance().newTuple(row.getAll());
      numbered.set(keyField, row.get(keyField) + "#" + chosen.size());
      chosen.add(numbered);
    }
  }
}
