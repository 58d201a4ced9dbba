package io.tenon.pig.script;

import static java.util.Objects.requireNonNullElse;

import io.tenon.pig.DelimitedStorer;
import io.tenon.pig.relation.Fields;
import io.tenon.pig.relation.PackedRow;
import java.io.IOException;
import java.util.List;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;

/** Refuses the statements that would take a {@link PackedRow} for a column. */
record PackedUses(OperatorPlan plan) {
  void check(Operator relation) throws IOException {
    for (Operator next : requireNonNullElse(plan.getSuccessors(relation), List.<Operator>of())) {
      if (!isAllowed(next)) {
        throw PackedRow.misuse();
      }
      check(next);
    }
  }

  private boolean isAllowed(Operator step) throws IOException {
    if (step instanceof LOStore store) {
      return store.getStoreFunc() instanceof DelimitedStorer;
    }
    // A step that Pig has added has no line number.
    // A macro's last step has its caller's alias, so it is known by the step before it.
    return step.getLocation().line() <= 0
        || isInMacro(step)
        || plan.getPredecessors(step).stream().anyMatch(PackedUses::isInMacro)
        || step instanceof LOLimit
        || (step instanceof LOJoin join
            && PlanCheck.fieldsOf(join.getExpressionPlanValues()).stream()
                .allMatch(Fields.KEY::equals))
        || (step instanceof LOSort sort
            && PlanCheck.fieldsOf(sort.getSortColPlans()).equals(List.of(Fields.ORDER)));
  }

  private static boolean isInMacro(Operator step) {
    return String.valueOf(((LogicalRelationalOperator) step).getAlias()).startsWith("macro_tenon_");
  }
}
