package io.tenon.bench;

import java.util.List;
import java.util.stream.Stream;

/** One piece of work, in terms from which each engine's command follows. */
enum Workload {
  SORT(
      new Sort(
          Dataset.LINEITEM,
          "l_extendedprice:num:desc,l_shipdate:date",
          "CAST(l_extendedprice AS DECIMAL(15,2)) DESC, l_shipdate",
          List.of(5, 10))),
  JOIN(new Join(Dataset.LINEITEM, Dataset.ORDERS, "l_orderkey", "o_orderkey", "auto")),
  JOIN_REDUCE(new Join(Dataset.LINEITEM, Dataset.ORDERS, "l_orderkey", "o_orderkey", "reduce")),
  LOOKUP(new Join(Dataset.LINEITEM, Dataset.SUPPLIER, "l_suppkey", "s_suppkey", "auto")),
  HASH(new Hash(Dataset.LINEITEM, "l_orderkey", 6)),
  QUOTED(new Sort(Dataset.QUOTED, "id", "CAST(id AS BIGINT)", List.of(0))),
  PREFIX(new Sort(Dataset.URLS, "url", "url", List.of(0))),
  NON_ASCII(new Sort(Dataset.WORLD, "name", "name", List.of(0))),
  ZIPF(new Join(Dataset.ZIPF_FACTS, Dataset.ZIPF_KEYS, "ref", "id", "skewed")),
  SMALL_FILES(new Sort(Dataset.SMALL_FILES, "id", "CAST(id AS BIGINT)", List.of(0))),
  MERGE(new Join(Dataset.LINEITEM, Dataset.ORDERS, "l_orderkey", "o_orderkey", "merge"));

  sealed interface Task {
    List<Dataset> inputs();
  }

  /** {@code keyColumns} are the columns of {@code keys}, from 0. */
  record Sort(Dataset input, String keys, String orderBy, List<Integer> keyColumns)
      implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(input);
    }
  }

  record Join(Dataset left, Dataset right, String leftKey, String rightKey, String strategy)
      implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(left, right);
    }
  }

  /** The key must be the first column, and a whole number. */
  record Hash(Dataset input, String key, int parts) implements Task {
    @Override
    public List<Dataset> inputs() {
      return List.of(input);
    }
  }

  @SuppressWarnings("ImmutableEnumChecker") // The records hold only immutable values.
  final Task task;

  Workload(Task task) {
    this.task = task;
  }

  /** The five that have targets, or the others. */
  static List<Workload> group(boolean tpch) {
    return Stream.of(values()).filter(workload -> (workload.compareTo(HASH) <= 0) == tpch).toList();
  }
}
