package io.tenon.bench;

import java.util.List;
import java.util.function.Function;

/** A piece of work, as Tenon's options and as SQL. */
interface Task {
  List<Dataset> inputs();

  /** That of the inputs and of the result. */
  default char delimiter() {
    return inputs().get(0).delimiter;
  }

  default boolean writesParquet() {
    return false;
  }

  /** The columns whose order in the result is fixed, from 0. */
  default List<Integer> keyColumns() {
    return List.of();
  }

  /** The command and its options. */
  List<String> words();

  /** {@code table} gives what an input is called in SQL. */
  String query(Function<Dataset, String> table);

  /**
   * @param limit 0 for none
   */
  record Sort(Dataset input, String keys, String orderBy, List<Integer> keyColumns, int limit)
      implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(input);
    }

    @Override
    public List<String> words() {
      return limit == 0
          ? List.of("sort", "--by", keys)
          : List.of("sort", "--by", keys, "--limit", "" + limit);
    }

    @Override
    public String query(Function<Dataset, String> table) {
      return "SELECT * FROM "
          + table.apply(input)
          + " ORDER BY "
          + orderBy
          + (limit == 0 ? "" : " LIMIT " + limit);
    }
  }

  /** {@code columns} is {@code *}, or names with commas between them. */
  record Join(
      Dataset left, Dataset right, String leftKey, String rightKey, String strategy, String columns)
      implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(left, right);
    }

    @Override
    public List<String> words() {
      return List.of(
          "join", "--on", leftKey + "=" + rightKey, "--strategy", strategy, "--select", columns);
    }

    @Override
    public String query(Function<Dataset, String> table) {
      return "SELECT %s FROM %s a JOIN %s b ON a.%s = b.%s"
          .formatted(columns, table.apply(left), table.apply(right), leftKey, rightKey);
    }
  }

  /**
   * The key must be the first column, and a whole number. Each engine has its own way to deal the
   * query's rows out.
   */
  record Hash(Dataset input, String key, int parts) implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(input);
    }

    @Override
    public List<String> words() {
      return List.of("partition", "--by", key, "--parts", "" + parts);
    }

    @Override
    public String query(Function<Dataset, String> table) {
      return "SELECT * FROM " + table.apply(input);
    }
  }

  /** DuckDB finds the types itself. The two results have only the columns' names in common. */
  record Describe(Dataset input) implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(input);
    }

    @Override
    public char delimiter() {
      return ',';
    }

    @Override
    public List<Integer> keyColumns() {
      return List.of(0);
    }

    @Override
    public List<String> words() {
      return List.of("describe");
    }

    @Override
    public String query(Function<Dataset, String> table) {
      return "SELECT * FROM (SUMMARIZE SELECT * FROM " + table.apply(input) + ")";
    }
  }

  /** The bank's rows with their firms, whose names may be in another case. */
  record NameJoin() implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(Dataset.BANK, Dataset.FIRMS);
    }

    @Override
    public List<String> words() {
      return List.of("join", "--on", "name:nocase");
    }

    @Override
    public String query(Function<Dataset, String> table) {
      return "SELECT a.*, customer, town FROM %s a JOIN %s b ON lower(a.name) = lower(b.name)"
          .formatted(table.apply(Dataset.BANK), table.apply(Dataset.FIRMS));
    }
  }

  /** The line of each order that was shipped last. Only Tenon puts the orders in order. */
  record Latest() implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(Dataset.LINEITEM);
    }

    @Override
    public List<String> words() {
      return List.of("sort", "--by", "l_shipdate:date:desc", "--limit", "1", "--per", "l_orderkey");
    }

    @Override
    public String query(Function<Dataset, String> table) {
      return "SELECT * FROM "
          + table.apply(Dataset.LINEITEM)
          + " QUALIFY row_number() OVER (PARTITION BY l_orderkey ORDER BY l_shipdate DESC,"
          + " l_linenumber) = 1";
    }
  }
}
