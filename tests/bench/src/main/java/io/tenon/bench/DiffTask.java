package io.tenon.bench;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A diff, and the same in SQL. Only Tenon puts the differences in order.
 *
 * @param amounts the columns that may differ by a cent
 * @param days the columns that may differ by a day
 */
record DiffTask(
    List<Dataset> inputs,
    List<String> columns,
    List<String> keys,
    List<String> amounts,
    List<String> days)
    implements Task {
  static DiffTask exact() {
    return ofLineItems(Dataset.LINEITEM_CHANGED, List.of(), List.of());
  }

  static DiffTask near() {
    return ofLineItems(
        Dataset.LINEITEM_ROUNDED,
        List.of("l_extendedprice", "l_discount", "l_tax"),
        List.of("l_shipdate"));
  }

  static DiffTask bank() {
    return new DiffTask(
        List.of(Dataset.BANK, Dataset.BANK_CHANGED),
        List.of("id", "date", "name", "purpose", "amount"),
        List.of("id"),
        List.of(),
        List.of());
  }

  private static DiffTask ofLineItems(Dataset right, List<String> amounts, List<String> days) {
    List<String> columns =
        TpchTable.LINE_ITEM.getColumns().stream().map(TpchColumn::getColumnName).toList();
    return new DiffTask(
        List.of(Dataset.LINEITEM, right),
        columns,
        List.of("l_orderkey", "l_linenumber"),
        amounts,
        days);
  }

  @Override
  public List<String> words() {
    List<String> words = new ArrayList<>(List.of("diff", "--on", String.join(",", keys)));
    amounts.forEach(column -> words.add("--as=" + column + ":num~0.01"));
    days.forEach(column -> words.add("--as=" + column + ":date~1d"));
    return words;
  }

  @Override
  public String query(Function<Dataset, String> table) {
    return """
    SELECT CASE WHEN a.%1$s IS NULL THEN 'right-only' WHEN b.%1$s IS NULL THEN 'left-only' ELSE 'changed' END AS status,
    concat_ws(';', %2$s) AS differences, a.*, %3$s FROM %4$s a FULL JOIN %5$s b USING (%6$s) WHERE %7$s
    """
        .formatted(
            keys.get(0),
            forEachCompared(
                column -> "CASE WHEN " + differs(column) + " THEN '" + column + "' END", ", "),
            forEachCompared(column -> "b." + column + " AS " + column + "_right", ", "),
            table.apply(inputs.get(0)),
            table.apply(inputs.get(1)),
            String.join(", ", keys),
            forEachCompared(this::differs, " OR "));
  }

  private String differs(String column) {
    String near =
        "coalesce(abs(CAST(a.%1$s AS %2$s) - CAST(b.%1$s AS %2$s)) > %3$s, a.%1$s IS DISTINCT FROM"
            + " b.%1$s)";
    if (amounts.contains(column)) {
      return near.formatted(column, "DECIMAL(15,2)", "0.01");
    }
    return days.contains(column)
        ? near.formatted(column, "DATE", "1")
        : "a.%1$s IS DISTINCT FROM b.%1$s".formatted(column);
  }

  private String forEachCompared(UnaryOperator<String> text, String separator) {
    return columns.stream()
        .filter(column -> !keys.contains(column))
        .map(text)
        .collect(Collectors.joining(separator));
  }
}
