package io.tenon.pig.script;

import static java.util.Objects.requireNonNullElse;

import io.tenon.pig.DelimitedLoader;
import io.tenon.pig.macro.Keys;
import io.tenon.pig.relation.Fields;
import io.tenon.spec.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.pig.backend.hadoop.executionengine.HExecutionEngine;
import org.apache.pig.impl.PigContext;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOUnion;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.apache.pig.newplan.logical.relational.LogicalSchema;

/**
 * Refuses what Pig would run without a word and get wrong. It looks at the script's plan, which no
 * schema shows.
 */
public record PlanCheck(OperatorPlan plan) {

  /** Does nothing in a task, or before Pig has compiled the script. */
  public static void run() throws IOException {
    PigContext pig = PigLocations.context();
    if (pig != null
        && pig.getExecutionEngine() instanceof HExecutionEngine engine
        && engine.getLogToPhyMap() != null) {
      for (Operator operator : engine.getLogToPhyMap().keySet()) {
        PlanCheck check = new PlanCheck(operator.getPlan());
        if (operator instanceof LOJoin join && join.getJoinType() == LOJoin.JOINTYPE.MERGE) {
          check.checkMerge(join);
        } else if (operator instanceof LOUnion union && hasKeys(union)) {
          check.refuseKeysOfUnion(union);
        } else if (operator instanceof LOLoad load
            && load.getLoadFunc() instanceof DelimitedLoader loader
            && loader.packs()) {
          new PackedUses(load.getPlan()).check(load);
        }
      }
    }
  }

  private void checkMerge(LOJoin join) throws IOException {
    List<Operator> sides = plan.getPredecessors(join);
    boolean outer = !(join.getInnerFlags()[0] && join.getInnerFlags()[1]);
    if (outer && !isAsLoaded(sides.get(1))) {
      throw new UsageException(
          "Pig's outer merge join would ignore what is done to its right side after the LOAD; merge"
              + " it as it is loaded, or use another strategy");
    }
    if (!anyIsHelper(join.getExpressionPlanValues())) {
      return;
    }
    for (Operator side : sides) {
      while (plan.getPredecessors(side) != null) {
        side = plan.getPredecessors(side).get(0);
      }
      if (!(((LOLoad) side).getLoadFunc() instanceof DelimitedLoader loader && loader.merges())) {
        throw new UsageException(
            "a merge join needs --strategy merge in both loaders, which then check the order");
      }
    }
  }

  /** The loader does the projection that Pig puts after it to prune columns. */
  private boolean isAsLoaded(Operator side) throws IOException {
    Operator source = side instanceof LOForEach ? plan.getPredecessors(side).get(0) : side;
    return source instanceof LOLoad load
        && fieldIds(load).equals(fieldIds((LogicalRelationalOperator) side));
  }

  private static List<Long> fieldIds(LogicalRelationalOperator relation) throws IOException {
    return relation.getSchema() == null
        ? List.of()
        : relation.getSchema().getFields().stream().map(field -> field.uid).toList();
  }

  /**
   * Each branch of a UNION has read its keys in its own way, so nothing may join, group or sort by
   * them.
   */
  private void refuseKeysOfUnion(Operator relation) throws IOException {
    for (Operator next : requireNonNullElse(plan.getSuccessors(relation), List.<Operator>of())) {
      if (anyIsHelper(keysOf(next))) {
        throw new UsageException(
            "the branches of a UNION may have read their keys differently; pass it through"
                + " tenon_keyed, or load all the files at once");
      }
      if (hasKeys((LogicalRelationalOperator) next)
          && !(next instanceof LOForEach each && makesKeys(each))) {
        refuseKeysOfUnion(next);
      }
    }
  }

  private static Collection<LogicalExpressionPlan> keysOf(Operator operator) {
    if (operator instanceof LOJoin join) {
      return join.getExpressionPlanValues();
    }
    if (operator instanceof LOCogroup group) {
      return group.getExpressionPlans().values();
    }
    return operator instanceof LOSort sort ? sort.getSortColPlans() : List.of();
  }

  private static boolean hasKeys(LogicalRelationalOperator relation) throws IOException {
    return relation.getSchema() != null
        && relation.getSchema().getFields().stream()
            .anyMatch(field -> Fields.isHelper(field.alias));
  }

  private static boolean anyIsHelper(Collection<LogicalExpressionPlan> keys) throws IOException {
    return fieldsOf(keys).stream().anyMatch(Fields::isHelper);
  }

  /** The unqualified alias of each key, which is empty if it has none. */
  static List<String> fieldsOf(Collection<LogicalExpressionPlan> keys) throws IOException {
    List<String> fields = new ArrayList<>();
    for (LogicalExpressionPlan key : keys) {
      LogicalSchema.LogicalFieldSchema field =
          ((LogicalExpression) key.getSources().get(0)).getFieldSchema();
      fields.add(Fields.unqualified(field == null ? null : field.alias));
    }
    return fields;
  }

  private static boolean makesKeys(LOForEach each) {
    LOGenerate generate = (LOGenerate) each.getInnerPlan().getSinks().get(0);
    return generate.getOutputPlans().stream()
        .anyMatch(
            output ->
                output.getSources().get(0) instanceof UserFuncExpression call
                    && call.getFuncSpec().getClassName().equals(Keys.class.getName()));
  }
}
