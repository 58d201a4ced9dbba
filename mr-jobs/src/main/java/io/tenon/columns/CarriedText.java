package io.tenon.columns;

import io.tenon.accounts.Amounts;
import io.tenon.format.OutputDialect;
import io.tenon.job.task.Task;
import io.tenon.output.sink.OutputId;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What the rows of one side take along of their text: that which the result has of them and, if
 * they may be set aside whole, that too.
 *
 * @param aside the output that takes them whole; null if none does
 */
public record CarriedText(RowLayout layout, Side side, @Nullable OutputId aside, Task task) {

  /** The dialect in which they are set aside, if that takes a second text. */
  public @Nullable OutputDialect asideDialect() {
    OutputDialect own = aside == null ? null : task.output().ownDialectOf(aside);
    return aside != null && own == null && layout.writesDerived(side)
        ? task.output().dialect()
        : own;
  }

  private boolean servesBoth() {
    return aside != null && asideDialect() == null;
  }

  /** See {@link RowRequest#isWritten}. */
  public IntPredicate writtenColumns() {
    boolean servesBoth = servesBoth();
    return column -> (servesBoth && layout.isStored(side, column)) || layout.writes(side, column);
  }

  public ProjectedRow newRow() {
    Amounts amounts = task.input().newAmounts(side.index());
    return servesBoth()
        ? layout.newRow(side, amounts)
        : layout.newNarrowRow(side, aside != null, amounts);
  }
}
