package io.tenon.talend;

import io.tenon.spec.Condition.Operator;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Translates tFilterRow. */
final class RowFilter {
  private static final String ERROR_COLUMN = "errorMessage";

  /** Older versions of Studio spell out the comparison that has no function. */
  private static final Set<String> NO_FUNCTION =
      Set.of("", "EMPTY", "$source==null?false:$source.compareTo($target)$operator0");

  private final Component component;
  private final Rows input;
  private final String inputLabel;

  RowFilter(Component component, Rows input, String inputLabel) {
    this.component = component;
    this.input = input;
    this.inputLabel = inputLabel;
  }

  Rows passing(Staging staging) {
    return new Filtering(component, staging)
        .where(input, filter())
        .keeping(component.schema("FILTER", "FLOW"), component);
  }

  Rows rejected(Staging staging) {
    Rows rows = new Filtering(component, staging).where(input, filter().negated());
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : component.schema("REJECT", "FLOW")) {
      if (column.name().equals(ERROR_COLUMN)) {
        component.warnOfValue(
            "Talend says in a reject's errorMessage which condition failed; Tenon leaves it empty");
        fields.add(Field.unset(column));
      } else {
        fields.addAll(rows.keeping(List.of(column), component).fields());
      }
    }
    return rows.with(fields);
  }

  private Filter filter() {
    if (input.fields().isEmpty()) {
      return Filter.always();
    }
    List<Filter> parts = new ArrayList<>();
    for (Map<String, String> row : component.table("CONDITIONS")) {
      Field field = input.find(row.get("INPUT_COLUMN"), component, "CONDITIONS", "its input");
      if (field != null) {
        parts.add(component.translate("CONDITIONS", () -> condition(field, row), Filter.always()));
      }
    }
    if (component.isOn("USE_ADVANCED")) {
      JavaCondition java = new JavaCondition(component, this::operand);
      String source = component.word("ADVANCED_COND", "");
      parts.add(component.translate("ADVANCED_COND", () -> java.parse(source), Filter.always()));
    }
    String logic = component.word("LOGICAL_OP", "&&");
    if (!List.of("&&", "||").contains(logic)) {
      component.refuse("LOGICAL_OP", Messages.quote(logic) + " is neither && nor ||");
    }
    if (parts.isEmpty() && logic.equals("||")) {
      component.refuse("CONDITIONS", "it has none");
    }
    return logic.equals("||") ? Filter.anyOf(parts) : Filter.allOf(parts);
  }

  private Filter condition(Field field, Map<String, String> row) {
    String function = row.getOrDefault("FUNCTION", "");
    if (!NO_FUNCTION.contains(function.replaceAll("\\s", ""))) {
      throw new Untranslatable.NeedsJava(
          function.replaceFirst("^[^:]*:", "").replace("$source", field.name()),
          "a comparison without a function");
    }
    String symbol = row.getOrDefault("OPERATOR", "");
    Operator operator = Comparisons.OPERATORS.get(symbol);
    if (operator == null) {
      throw new Untranslatable(Messages.quote(symbol) + " is no operator of tFilterRow");
    }
    Literal value = Literal.of(row.getOrDefault("RVALUE", ""), component);
    // Talend parses the value for a column of numbers, so it may be in quotes.
    boolean isNumber = field.column().type().columnType.isNumber();
    return new Comparisons(component).compare(field, operator, isNumber ? value.asNumber() : value);
  }

  private Operand operand(String source) {
    ColumnReference reference = ColumnReference.of(source);
    if (reference != null && List.of("input_row", inputLabel).contains(reference.table())) {
      return input
          .field(reference.column())
          .orElseThrow(
              () ->
                  new Untranslatable(
                      "its input has no column " + Messages.quote(reference.column())));
    }
    return Literal.of(source, component);
  }
}
