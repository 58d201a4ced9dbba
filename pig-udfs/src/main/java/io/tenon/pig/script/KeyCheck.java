package io.tenon.pig.script;

import io.tenon.pig.relation.Fields;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/**
 * For the macros: {@code KeyCheck(lefts, rights)} tells Tenon, while the script is parsed, that two
 * bags' relations are joined. It is never run.
 */
public final class KeyCheck extends EvalFunc<Boolean> {
  @Override
  public Schema outputSchema(Schema bags) {
    try {
      JoinPartners.join(Fields.sideOf(bags.getField(0)), Fields.sideOf(bags.getField(1)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Schema(new Schema.FieldSchema("checked", DataType.BOOLEAN));
  }

  @Override
  public Boolean exec(Tuple bags) {
    throw new UnsupportedOperationException("KeyCheck does its work before any job starts");
  }
}
