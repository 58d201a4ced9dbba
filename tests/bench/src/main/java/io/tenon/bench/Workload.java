package io.tenon.bench;

import java.util.EnumSet;
import java.util.List;

/** The pieces of work that are timed. */
enum Workload {
  SORT(byPrice(0)),
  JOIN(toOrders("auto", "*")),
  JOIN_REDUCE(toOrders("reduce", "*")),
  LOOKUP(new Task.Join(Dataset.LINEITEM, Dataset.SUPPLIER, "l_suppkey", "s_suppkey", "auto", "*")),
  HASH(new Task.Hash(Dataset.LINEITEM, "l_orderkey", 6)),
  SELECT(toOrders("auto", "l_orderkey,l_extendedprice,o_orderdate")),
  TOP(byPrice(100)),
  LATEST(new Task.Latest()),
  DIFF(DiffTask.exact()),
  DIFF_NEAR(DiffTask.near()),
  QUOTED(byFirst(Dataset.QUOTED, "id", "CAST(id AS BIGINT)")),
  PREFIX(byFirst(Dataset.URLS, "url", "url")),
  NON_ASCII(byFirst(Dataset.WORLD, "name", "name")),
  ZIPF(new Task.Join(Dataset.ZIPF_FACTS, Dataset.ZIPF_KEYS, "ref", "id", "skewed", "*")),
  SMALL_FILES(byFirst(Dataset.SMALL_FILES, "id", "CAST(id AS BIGINT)")),
  UNORDERED(
      new Task.Join(
          Dataset.LINEITEM, Dataset.ORDERS_SHUFFLED, "l_orderkey", "o_orderkey", "auto", "*")),
  MERGE(toOrders("merge", "*")),
  BANK_DATE(byGermanDate(Dataset.BANK)),
  BANK_AMOUNT(
      new Task.Sort(
          Dataset.BANK,
          "amount",
          "CAST(replace(replace(amount, '.', ''), ',', '.') AS DECIMAL(15,2))",
          List.of(4),
          0)),
  BANK_NAME(new Task.NameJoin()),
  CHARGES_TIME(
      new Task.Sort(
          Dataset.CHARGES, "time", "strptime(time, '%-m/%-d/%Y %-I:%M %p')", List.of(1), 0)),
  CHARGES_MERCHANT(
      new Task.Sort(
          Dataset.CHARGES,
          "merchant,amount",
          "merchant, CAST(replace(replace(amount, '$', ''), ',', '') AS DECIMAL(15,2))",
          List.of(2, 3),
          0)),
  BANK_DIFF(DiffTask.bank()),
  BANK_UNIQUE(BankTask.firstOfEachName()),
  BANK_ANTI(BankTask.unknownNames()),
  BANK_GZIP(byGermanDate(Dataset.BANK_GZIP)),
  WIDE(byFirst(Dataset.WIDE, "id", "CAST(id AS BIGINT)")),
  SHEET(new Task.Sort(Dataset.SHEET, "date", "date", List.of(1), 0)),
  PAIRS(BankTask.pairs()),
  PAIRS_TOTAL(BankTask.pairs("--total=amount=owed")),
  RECONCILE(BankTask.threeRules()),
  AS_OF(BankTask.asOf()),
  WHERE(BankTask.where()),
  DERIVE(BankTask.derive()),
  PARQUET_CSV(TableTask.toCsv(Dataset.LINEITEM_PARQUET)),
  PARQUET_JOIN(TableTask.joinOfThreeColumns()),
  PARQUET_SORT(TableTask.sortByPrice()),
  BANK_PARQUET(TableTask.typedBank()),
  WIDE_PARQUET(TableTask.wide()),
  BANK_CAT(TableTask.toCsv(Dataset.BANK)),
  FIXED_WIDTHS(TableTask.fixedWidths()),
  DESCRIBE_BANK(new Task.Describe(Dataset.BANK)),
  DESCRIBE_LINEITEM(new Task.Describe(Dataset.LINEITEM));

  @SuppressWarnings("ImmutableEnumChecker") // The records hold only immutable values.
  final Task task;

  Workload(Task task) {
    this.task = task;
  }

  private static Task byPrice(int limit) {
    return new Task.Sort(
        Dataset.LINEITEM,
        "l_extendedprice:num:desc,l_shipdate:date",
        "CAST(l_extendedprice AS DECIMAL(15,2)) DESC, l_shipdate",
        List.of(5, 10),
        limit);
  }

  private static Task byGermanDate(Dataset input) {
    return new Task.Sort(input, "date", "strptime(date, '%d.%m.%Y')", List.of(1), 0);
  }

  private static Task byFirst(Dataset input, String key, String orderBy) {
    return new Task.Sort(input, key, orderBy, List.of(0), 0);
  }

  private static Task toOrders(String strategy, String columns) {
    return new Task.Join(
        Dataset.LINEITEM, Dataset.ORDERS, "l_orderkey", "o_orderkey", strategy, columns);
  }

  static List<Workload> between(Workload first, Workload last) {
    return List.copyOf(EnumSet.range(first, last));
  }

  /** The five that copy whole rows of TPC-H, which every engine can do. */
  boolean isBasic() {
    return compareTo(HASH) <= 0;
  }
}
