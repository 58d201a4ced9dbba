package io.tenon.pig.macro;

import io.tenon.options.Option;
import io.tenon.options.Setting;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Match;
import java.io.IOException;
import java.util.Iterator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/**
 * {@code MatchedRows(rights, lefts)}, for {@code tenon_match}: the right rows that stay. Those of a
 * key that the left lacks all do, since they are unmatched.
 */
public final class MatchedRows extends RowsOfKey {
  private static final Match[] CHOICES = {Match.FIRST, Match.LAST, Match.UNIQUE};

  public MatchedRows(String relation, String match) {
    super(relation, new Setting("", Option.MATCH, match).choice(CHOICES));
  }

  @Override
  void choose(DataBag rows, int keyField, Tuple arguments, DataBag chosen) throws IOException {
    if (match == Match.UNIQUE && rows.size() > 1) {
      throw new BadInputException(
          "the key of the right row %s is on another row too, which --match unique forbids; use first, last, one-to-one or all"
              .formatted(valuesOf(rows.iterator().next(), keyField)));
    }
    if (((DataBag) arguments.get(1)).size() == 0) {
      chosen.addAll(rows);
      return;
    }
    Iterator<Tuple> next = rows.iterator();
    Tuple row = next.next();
    while (match == Match.LAST && next.hasNext()) {
      row = next.next();
    }
    chosen.add(row);
  }
}
