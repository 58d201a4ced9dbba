package io.tenon.pig.macro;

import static java.util.Objects.requireNonNull;

import io.tenon.emit.PigScript;
import io.tenon.pig.relation.Fields;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.script.JoinPartners;
import io.tenon.pig.script.ShippedFunction;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.Match;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * For the macros: chooses among or changes the rows of one key, which are the first argument and in
 * order. Rows whose key is null equal no others, and pass as they are.
 */
abstract class RowsOfKey extends ShippedFunction<DataBag> {
  private final String relation;
  final Match match;
  private int keyField = -1;

  /**
   * @param relation the name of the result; see {@link Fields#withShortAliases}
   * @param match which rows a join then pairs; {@code ALL} if these rows are not chosen for a join
   */
  RowsOfKey(String relation, Match match) {
    this.relation = relation;
    this.match = match;
  }

  /** {@code keyField} is the place of {@code tenon_key} in a row. */
  abstract void choose(DataBag rows, int keyField, Tuple arguments, DataBag chosen)
      throws IOException;

  @Override
  public final DataBag exec(Tuple arguments) throws IOException {
    if (keyField < 0) {
      keyField = Fields.indexesOf(Fields.KEY, Fields.rowsOf(getInputSchema().getField(0))).get(0);
    }
    DataBag rows = (DataBag) arguments.get(0);
    if (rows.size() == 0 || rows.iterator().next().get(keyField) == null) {
      return rows;
    }
    DataBag chosen = BagFactory.getInstance().newDefaultBag();
    choose(rows, keyField, arguments, chosen);
    return chosen;
  }

  @Override
  public final Schema outputSchema(Schema arguments) {
    try {
      if (match != Match.ALL) {
        refuseMerge(Fields.sideOf(arguments.getField(0)));
      }
      Schema fields = new Schema(Fields.withShortAliases(Fields.rowsOf(arguments.getField(0))));
      Schema row = new Schema(new Schema.FieldSchema(null, fields, DataType.TUPLE));
      return new Schema(new Schema.FieldSchema(relation, row, DataType.BAG));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A row's own values, for a message. */
  static String valuesOf(Tuple row, int keyField) {
    return Messages.list(
        row.getAll().stream().limit(keyField).map(value -> Objects.toString(value, "")).toList());
  }

  /** Pig merges only what comes straight from a loader. */
  private void refuseMerge(@Nullable String side) throws IOException {
    if (side != null && JoinPartners.get(side).keying().merges()) {
      throw FunctionOptions.cannotJoin(
          requireNonNull(PigScript.joinObstacle(JoinMode.INNER, match, JoinStrategy.MERGE)));
    }
  }
}
