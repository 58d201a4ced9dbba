package io.tenon.columns;

import io.tenon.accounts.Amounts;
import io.tenon.accounts.RowCounter;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.job.task.EncodedRows;
import io.tenon.key.KeyResolver;
import io.tenon.output.sink.OutputId;
import io.tenon.spec.JoinMode;
import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The columns that a command with one input writes.
 *
 * @param columns none for all
 * @param storedSize how many columns the input has of its own
 * @param layout null for all of those, as they are
 */
public record Selection(
    List<ColumnChooser.Choice> columns, boolean named, int storedSize, @Nullable RowLayout layout)
    implements Serializable {
  public static Selection of(KeyResolver input, @Nullable String select) {
    Columns columns = input.columns();
    if (select == null) {
      return new Selection(List.of(), columns.named(), columns.storedSize(), null);
    }
    KeyResolver none = KeyResolver.unseen("", Columns.of(List.of(), false));
    List<ColumnChooser.Choice> chosen =
        ColumnChooser.choose(input, none, List.of(), JoinMode.SEMI, select);
    return new Selection(
        chosen,
        columns.named() || ColumnChooser.hasAlias(select),
        columns.storedSize(),
        new RowLayout(chosen, List.of(), columns, none.columns(), JoinMode.SEMI));
  }

  /** The output that takes the used rows of this input. */
  public PlannedOutput asResultOf(PlannedInput input) {
    return isWhole()
        ? PlannedOutput.of(OutputId.MAIN, input, RowCounter.USED)
        : ColumnChooser.output(OutputId.MAIN, columns, named, RowCounter.USED.of(input.index()));
  }

  public boolean isWhole() {
    return layout == null;
  }

  public boolean writes(int column) {
    return layout == null ? column < storedSize : layout.writes(Side.LEFT, column);
  }

  public boolean writesDerived() {
    return layout != null && layout.writesDerived(Side.LEFT);
  }

  /** Gives the selected text of the current row, which is valid until the next. */
  public Supplier<Slice> over(EncodedRows rows, OutputDialect dialect) {
    RowLayout cuts = layout;
    if (cuts == null) {
      return rows::text;
    }
    ProjectedRow row = cuts.newRow(Side.LEFT, new Amounts(0));
    FieldWriter fields = new FieldWriter(dialect);
    ByteSink text = new ByteSink();
    return () -> {
      cuts.write(row.viewInPlace(rows), null, RowLayout.NOTHING_ADDED, fields, text.clear());
      return text.slice();
    };
  }
}
