package io.tenon.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Work on the bank's rows, and the same in SQL.
 *
 * @param sql has {@code %1$s} for the bank, with its amount as {@code n} and its date as {@code d},
 *     and {@code %2$s} for the other input
 */
record BankTask(List<Dataset> inputs, List<String> words, String sql) implements Task {
  private static final String COLUMNS = "id, date, name, purpose, amount";
  private static final String PAIRS =
      "SELECT "
          + COLUMNS
          + ", ref, due, client, owed FROM %1$s JOIN %2$s ON id = ref AND n = CAST(owed AS"
          + " DECIMAL(15,2))";

  /** Ids are unique and count up, so a label is the id less a constant. */
  private static final String THREE_RULES =
      """
      WITH b AS MATERIALIZED (FROM %1$s),
      l AS MATERIALIZED (SELECT *, row_number() OVER () AS line, CAST(owed AS DECIMAL(15,2)) AS m, CAST(due AS DATE) AS e FROM %2$s),
      by_ref AS MATERIALIZED (SELECT id, line FROM b JOIN l ON id = ref AND m - n BETWEEN 0 AND 2.5),
      ob AS MATERIALIZED (SELECT *, lower(name) AS k, row_number() OVER (PARTITION BY lower(name), n, d ORDER BY id) AS r FROM b ANTI JOIN by_ref USING (id)),
      ol AS MATERIALIZED (SELECT *, lower(client) AS k, row_number() OVER (PARTITION BY lower(client), m, e ORDER BY line) AS r FROM l ANTI JOIN by_ref USING (line)),
      sets AS (SELECT ob.k, n, d, e FROM ob JOIN ol ON ob.k = ol.k AND n = m AND e - d BETWEEN -3 AND 0 WHERE ob.r = 1 AND ol.r = 1
        QUALIFY count(*) OVER (PARTITION BY ob.k, n, d) = 1 AND count(*) OVER (PARTITION BY ob.k, n, e) = 1)
      SELECT CASE WHEN m = n THEN 'exact' ELSE 'fee' END AS rule, CAST(id AS BIGINT) - 9999999 AS "match", id, date, name, purpose, amount, ref, due, client, owed
        FROM b JOIN l ON id = ref AND m - n BETWEEN 0 AND 2.5
      UNION ALL
      SELECT 'window', CAST(id AS BIGINT) - 9999999, id, date, name, purpose, amount, ref, due, client, owed
        FROM sets s JOIN ob ON (ob.k, ob.n, ob.d) = (s.k, s.n, s.d) JOIN ol ON (ol.k, ol.m, ol.e, ol.r) = (s.k, s.n, s.e, ob.r)
      """;

  static BankTask pairs(String... options) {
    List<String> words =
        new ArrayList<>(List.of("join", "--on=id=ref,amount=owed:num", "--match=one-to-one"));
    words.addAll(List.of(options));
    return new BankTask(List.of(Dataset.BANK, Dataset.LEDGER), words, PAIRS);
  }

  static BankTask threeRules() {
    return new BankTask(
        List.of(Dataset.BANK, Dataset.LEDGER),
        List.of(
            "reconcile",
            "--rule=id=ref,amount=owed:num as exact",
            "--rule=id=ref,amount=owed:num~0..2.50 as fee",
            "--rule=name=client:nocase,amount=owed:num,date=due:date~-3..0d as window"),
        THREE_RULES);
  }

  static BankTask firstOfEachName() {
    return new BankTask(
        List.of(Dataset.BANK),
        List.of("sort", "--by=name", "--unique"),
        "SELECT DISTINCT ON (name) * FROM %2$s ORDER BY name, id");
  }

  static BankTask unknownNames() {
    return new BankTask(
        List.of(Dataset.BANK, Dataset.FIRMS),
        List.of("join", "--on=name", "--mode=anti"),
        "SELECT " + COLUMNS + " FROM %1$s ANTI JOIN %2$s USING (name)");
  }

  static BankTask asOf() {
    return new BankTask(
        List.of(Dataset.BANK, Dataset.RATES),
        List.of("join", "--as-of=date=day:date"),
        "SELECT "
            + COLUMNS
            + ", day, rate FROM %1$s ASOF JOIN (SELECT *, CAST(day AS DATE) AS e FROM %2$s) ON d >="
            + " e");
  }

  static BankTask where() {
    return new BankTask(
        List.of(Dataset.BANK),
        List.of("sort", "--by=date", "--where=amount>=100", "--where=date>=2023-01-01"),
        "SELECT " + COLUMNS + " FROM %1$s WHERE n >= 100 AND d >= DATE '2023-01-01' ORDER BY d");
  }

  static BankTask derive() {
    return new BankTask(
        List.of(Dataset.BANK),
        List.of(
            "sort",
            "--by=ref",
            "--derive=ref=extract(purpose,RE-\\d+)",
            "--derive=size=abs(amount)",
            "--derive=month=month(date)",
            "--select=id,ref,size,month"),
        "SELECT id, regexp_extract(purpose, 'RE-\\d+') AS ref, abs(n) AS size, strftime(d,"
            + " '%%Y-%%m') AS month FROM %1$s ORDER BY ref");
  }

  @Override
  public String query(Function<Dataset, String> table) {
    String bank =
        "(SELECT *, CAST(replace(replace(amount, '.', ''), ',', '.') AS DECIMAL(15,2)) AS n,"
            + " CAST(strptime(date, '%d.%m.%Y') AS DATE) AS d FROM "
            + table.apply(Dataset.BANK)
            + ")";
    return sql.formatted(bank, table.apply(inputs.get(inputs.size() - 1)));
  }
}
