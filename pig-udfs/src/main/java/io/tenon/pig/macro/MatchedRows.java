package io.tenon.pig.macro;

import io.tenon.options.Option;
import io.tenon.options.Setting;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Match;
import java.io.IOException;
import java.util.Iterator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/**
 * {@code MatchedRows(rights, lefts)}, for {@code tenon_match}: the right rows that stay. Those of a
 * key that the left lacks all do, since they are unmatched.
 */
public final class MatchedRows extends RowsOfKey {
  private final Match match;

  public MatchedRows(String relation, String match) {
    super(relation);
    this.match =
        new Setting("", Option.MATCH, match)
            .choice(new Match[] {Match.FIRST, Match.LAST, Match.UNIQUE});
  }

  @Override
  void choose(DataBag rows, int keyField, Tuple arguments, DataBag chosen) throws IOException {
    if (match == Match.UNIQUE && rows.size() > 1) {
      throw repeatedKey(rows.iterator().next(), keyField);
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

  private static BadInputException repeatedKey(Tuple row, int keyField) {
    return new BadInputException(
        "the key of the right row %s is on another row too, which --match unique forbids; use first, last, one-to-one or all"
            .formatted(valuesOf(row, keyField)));
  }

  @Override
  public Schema outputSchema(Schema arguments) {
    refuseMerge(arguments, match);
    return super.outputSchema(arguments);
  }
}
