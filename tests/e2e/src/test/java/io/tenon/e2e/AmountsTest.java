package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Currencies, units and the other marks beside a number, and values that only look like dates. */
final class AmountsTest extends Workspace {
  private static final int PAST_FIRST_ROWS = 1200;

  private void writeColumn(String name, String values) throws IOException {
    List<String> cells = List.of(values.split(" / ", -1));
    writeText(
        name,
        Csv.generate("n,v", cells.size(), i -> Csv.line(List.of("" + (i + 1), cells.get(i)))));
  }

  /** The first rows suggest one reading, and the last has another value. */
  private void writeEndingIn(String name, String usual, String last) throws IOException {
    writeColumn(name, (usual + " / ").repeat(PAST_FIRST_ROWS) + last);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          $1,200.00 / $-   / $ (5.00) / $3.00      => 3 / 2 / 4 / 1
          + $1,150.00 / - $3.00 / + $145.73        => 2 / 3 / 1
          20 / \u2013100 / 5\u2014 / \u20107        => 2 / 4 / 3 / 1
          NGN 25,000.00 / 900 NGN / ₦2,300.50      => 2 / 3 / 1
          40.00 / '-75.10 / ="120.50" / 8          => 2 / 4 / 1 / 3
          CHF 12.- / CHF 3.50 / -CHF 4.–           => 3 / 2 / 1
          $20 USD / $100 / 3 USD / US$7            => 3 / 4 / 1 / 2
          42.00 kg / 6.25 kg / N/A / 110kg         => 2 / 1 / 4 / 3
          10GB / 9GB / 100GB                       => 2 / 1 / 3
          12B / 3C / 12A                           => 3 / 1 / 2
          3 / #DIV/0! / 20 / #¡DIV/0! / 5          => 1 / 5 / 3 / 2 / 4
          5120-44-07 / 4711-20-33                  => 2 / 1
          30/02/2021 / 31/04/2020                  => 1 / 2
          12e4567890 / 11e9999999                  => 2 / 1
          """)
  void anUntypedKeyOrdersThem(String values, String order) throws IOException {
    writeColumn("a.csv", values);
    tenon("sort ./a.csv --by v --select n").prints("n / " + order);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          $5.00      => €3.00       => v:num
          CAD 5.00   => USD 3.00    => v:num
          120.00 CR  => 35.00 DR    => v:text
          120.00 CR  => 35.00       => v:text
          35.00      => 120.00 CR   => v:text
          2024-03-01 => 0000-00-00  => --null 0000-00-00
          25/03/2024 => 31/02/2024  => --null 31/02/2024
          2024-03-01 => 2024-03-01 25:00 => v:text
          15         => 1e9999999   => v:text
          """)
  void anUntypedKeyAsksAndMakesNoBadRow(String usual, String odd, String remedy)
      throws IOException {
    writeColumn("early.csv", usual + " / " + odd + " / " + usual);
    writeEndingIn("late.csv", usual, odd);
    for (String file : List.of("early.csv", "late.csv")) {
      tenon("sort ./" + file + " --by v --bad-rows ./bad.csv -o ./out.csv").fails(remedy);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          $100.00 / $20     => 100 / 20.00 USD       => none
          $100 / €5         => €100 / 5.00 EUR       => 1
          $100 / €5 / 7     => USD 100 / €5 / €7     => 3
          $100 / $5         => USD 100 / CAD 5       => 1 / 2
          kr 100 / 5 kr.    => 100 SEK / 5           => none
          $- / €0           => €0 / 0 EUR            => 1
          $5 CR / $7 CR     => $5 / $8               => 2
          6.25 kg / 3 kg    => 6.25 / 4              => 2
          """)
  void amountsAreEqualOnlyInOneCurrency(String left, String right, String changed)
      throws IOException {
    writeColumn("l.csv", left);
    writeColumn("r.csv", right);
    String rows = changed.equals("none") ? "n" : "n / " + changed;

    tenon("diff ./l.csv ./r.csv --on n --compare v:num --select n").prints(rows);
    tenon("join ./l.csv ./r.csv --on n,v:num --mode anti --select n").prints(rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"v:num", "v:num --decimal .", "v --types v:decimal"})
  void theWholeColumnDecides(String key) throws IOException {
    writeEndingIn("l.csv", "5.50", "$7.00");
    writeEndingIn("r.csv", "5.50", "€7.00");
    writeEndingIn("both.csv", "$7.00", "€7.00");

    tenon("diff ./l.csv ./r.csv --on n --select n --compare " + key)
        .prints("n / " + (PAST_FIRST_ROWS + 1))
        .says("'$', 'EUR'");
    tenon("sort ./both.csv --unique --select v --by " + key).prints("v / $7.00 / €7.00");
  }

  @Test
  void aTypedSortOrdersByTheNumberAlone() throws IOException {
    writeColumn("a.csv", "€5 / $3 / $5 / £4");
    tenon("sort ./a.csv --by v:num --select n").prints("n / 2 / 4 / 1 / 3");
    tenon("sort ./a.csv --by v:num,n --unique --select n").prints("n / 2 / 4 / 1 / 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5k", "5 M", "5 DR"})
  void aUnitThatChangesTheValueIsNotIgnored(String amount) throws IOException {
    writeColumn("l.csv", amount);
    writeColumn("r.csv", "5");
    tenon("diff ./l.csv ./r.csv --on n --compare v:num").fails("without a unit", ":text");
  }

  @Test
  void aMergeJoinDoesNotAdviseASortThatCannotOrderCurrencies() throws IOException {
    write("a.csv", "id,a / 1,5 USD / 2,5 EUR");

    tenon("join ./a.csv ./a.csv --on a:num --strategy merge")
        .fails("then by currency; use --strategy reduce");
  }

  @Test
  void theHashIgnoresCurrenciesButAPartForEachValueDoesNot() throws IOException {
    writeColumn("a.csv", "$5 / €5 / 5");

    tenon("partition ./a.csv --by v:num --parts 7 -o ./hashed/").succeeds();
    tenon("partition ./a.csv --by v:num --method value -o ./valued/p.csv").succeeds();

    assertThat(parts("hashed")).anyMatch(part -> part.rows().size() == 3);
    assertThat(list("valued")).containsExactly("p_5 %24.csv", "p_5 EUR.csv", "p_5.csv");
  }

  @Test
  void aTypedKeyTakesOneUnitOnly() throws IOException {
    writeEndingIn("signs.csv", "120.00 CR", "35.00 DR");
    writeEndingIn("plain.csv", "5", "6 kg");
    writeEndingIn("late.csv", "N", "6 kg");
    writeColumn("kg.csv", "6 kg");
    writeColumn("lb.csv", "6 lb");

    tenon("sort ./signs.csv --by v:num").fails("'CR', 'DR'", "v:text");
    tenon("sort ./plain.csv --by v:num").fails("line 1202", "is not a number");
    tenon("sort ./late.csv --by v:num --null N --limit 1 --select v")
        .prints("v / 6 kg")
        .says("'kg'");
    tenon("join ./kg.csv ./lb.csv --on v:num").fails("'kg'", "'lb'", ":text");
  }
}
