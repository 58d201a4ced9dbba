package io.tenon.bench;

import java.util.List;
import java.util.function.Function;

/**
 * Work that converts a table, or that reads or writes Parquet.
 *
 * @param sql has {@code %1$s} for the first input and {@code %2$s} for the last
 */
record TableTask(
    List<Dataset> inputs,
    List<String> words,
    String sql,
    boolean writesParquet,
    List<Integer> keyColumns)
    implements Task {
  static TableTask toCsv(Dataset input) {
    return new TableTask(
        List.of(input),
        List.of("cat", "--out-delimiter=,"),
        "SELECT * FROM %1$s",
        false,
        List.of());
  }

  static TableTask joinOfThreeColumns() {
    String columns = "l_orderkey,l_extendedprice,o_orderdate";
    return new TableTask(
        List.of(Dataset.LINEITEM_PARQUET, Dataset.ORDERS_PARQUET),
        List.of("join", "--on=l_orderkey=o_orderkey", "--select=" + columns),
        "SELECT " + columns + " FROM %1$s JOIN %2$s ON l_orderkey = o_orderkey",
        false,
        List.of());
  }

  static TableTask sortByPrice() {
    return new TableTask(
        List.of(Dataset.LINEITEM_PARQUET),
        List.of("sort", "--by=l_extendedprice:desc,l_shipdate"),
        "SELECT * FROM %1$s ORDER BY l_extendedprice DESC, l_shipdate",
        true,
        List.of(5, 10));
  }

  static TableTask typedBank() {
    return new TableTask(
        List.of(Dataset.BANK),
        List.of("cat", "--types=id:long,date:date,amount:decimal(15,2)"),
        "SELECT CAST(id AS BIGINT) AS id, CAST(strptime(date, '%%d.%%m.%%Y') AS DATE) AS date,"
            + " name, purpose, CAST(replace(replace(amount, '.', ''), ',', '.') AS DECIMAL(15,2))"
            + " AS amount FROM %1$s",
        true,
        List.of(0));
  }

  static TableTask wide() {
    return new TableTask(
        List.of(Dataset.WIDE), List.of("cat"), "SELECT * FROM %1$s", true, List.of(0));
  }

  /** The header makes each line one column for DuckDB. */
  static TableTask fixedWidths() {
    return new TableTask(
        List.of(Dataset.BANK_FIXED),
        List.of("cat", "--widths=id:8,date:10,name:44,purpose:24,amount:12", "--header=1"),
        "SELECT trim(line[1:8]) AS id, trim(line[9:18]) AS date, trim(line[19:62]) AS name,"
            + " trim(line[63:86]) AS purpose, trim(line[87:98]) AS amount FROM %1$s",
        false,
        List.of(0));
  }

  @Override
  public char delimiter() {
    return ',';
  }

  @Override
  public String query(Function<Dataset, String> table) {
    return sql.formatted(table.apply(inputs.get(0)), table.apply(inputs.get(inputs.size() - 1)));
  }
}
