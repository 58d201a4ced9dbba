package io.tenon.pig.macro;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.tenon.bytes.Slice;
import io.tenon.key.KeyEncoder;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Match;
import java.io.IOException;
import java.util.Iterator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** {@code FirstRows(rows, count)}, for {@code tenon_limit_per}. */
public final class FirstRows extends RowsOfKey {
  public FirstRows(String relation) {
    super(relation, Match.ALL);
  }

  @Override
  void choose(DataBag rows, int keyField, Tuple arguments, DataBag chosen) throws IOException {
    long count = ((Number) arguments.get(1)).longValue();
    Tuple first = rows.iterator().next();
    if (count > 0
        && rows.size() > count
        && KeyEncoder.holdsPlaceholder(
            Slice.of(((String) first.get(keyField)).getBytes(ISO_8859_1)))) {
      throw new BadInputException(
          "the group of the row %s has a word for a missing value or a rounded id as its key, so its rows need not belong together; give --null with that value, or the type :text in --per"
              .formatted(valuesOf(first, keyField)));
    }
    for (Iterator<Tuple> next = rows.iterator(); next.hasNext() && chosen.size() < count; ) {
      chosen.add(next.next());
    }
  }
}
