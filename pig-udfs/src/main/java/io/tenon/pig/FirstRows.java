package io.tenon.pig;

import java.io.IOException;
import java.util.Iterator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** {@code FirstRows(rows, count)}, for {@code tenon_limit_per}. */
public final class FirstRows extends RowsOfKey {
  public FirstRows(String relation) {
    super(relation);
  }

  @Override
  void choose(DataBag rows, int keyField, Tuple arguments, DataBag chosen) throws IOException {
    long count = ((Number) arguments.get(1)).longValue();
    for (Iterator<Tuple> next = rows.iterator(); next.hasNext() && chosen.size() < count; ) {
      chosen.add(next.next());
    }
  }
}
