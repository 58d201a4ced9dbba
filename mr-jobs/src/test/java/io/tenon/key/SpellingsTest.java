package io.tenon.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tenon.format.BadInputException;
import io.tenon.format.Slice;
import io.tenon.format.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingsTest {
  private static @Nullable String spell(Reading reading, String value) {
    Slice spelled =
        new KeyEncoder(new Key(List.of(new Key.Part(0, "k", reading, false, false)), List.of()))
            .trySpell(List.of(value));
    return spelled == null ? null : spelled.toString();
  }

  private static Reading untyped(boolean commaIsLikely, String values) {
    return new ColumnSample("a.csv", "k", List.of(values.split(" / ", -1)), null, commaIsLikely)
        .untyped();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          POINT | 1,234,567.50 | 1234567.5
          POINT | 12,34,567    | 1234567
          POINT | 1'234.5      | 1234.5
          POINT | -$1,000      | -1000
          POINT | $-5          | -5
          POINT | ($5.25)      | -5.25
          POINT | 5%           | 0.05
          POINT | .5           | 0.5
          POINT | 1.5E+3       | 1500
          POINT | -0.0         | 0
          POINT | 1e60         | 0.1e61
          COMMA | 1.234,5 €    | 1234.5
          COMMA | 1 234,5-     | -1234.5
          COMMA | −0,05        | -0.05
          POINT | 1,23         |
          POINT | 0,123        |
          POINT | 1234,567     |
          POINT | 1e           |
          POINT | -            |
          POINT | --5          |
          POINT | 1e999999999  |
          COMMA | 1.5          |
          PLAIN | $5           |
          NO_COMMA | 1,234     |
          """)
  void aNumberHasOneSpellingOrIsRefused(NumberStyle style, String value, @Nullable String spelled) {
    assertThat(spell(Reading.numbers(style, Reading.Strays.REFUSED), value)).isEqualTo(spelled);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          25/01/2021 / 3/4/2021                | 2021-04-03
          01/25/2021 / 3/4/2021 1:05 PM        | 2021-03-04T13:05:00Z
          25.01.21 / 03.04.21 13:05:06         | 2021-04-03T13:05:06Z
          2021/01/25 / 2021/3/4                | 2021-03-04
          2021-01-25 / 2021-03-04 01:00+01:00  | 2021-03-04
          2021-01-25 / 2021-3-4                | 2021-03-04
          5 May 2021 / 4 March 2021            | 2021-03-04
          05-MAY-21 / 04-Mar-21                | 2021-03-04
          May 5, 2021 / Mar 4, 2021            | 2021-03-04
          Jan 2021 / Mar 2021                  | 2021-03-01
          10,5 / 1.234                         | 1234
          1,234.5 / N/A / 1,000                | 1000
          $1,000.50 / TBD (2) / $9 / $20       | 20
          10:15 / 9:30                         | 1970-01-01T09:30:00Z
          10:15 AM / 1:30 PM                   | 1970-01-01T13:30:00Z
          b / a / 1,5 / 007                    | 7
          """)
  void theFirstValuesSettleHowAllAreRead(String values, String lastSpelled) {
    assertThat(spell(untyped(false, values), values.substring(values.lastIndexOf(" / ") + 3)))
        .isEqualTo(lastSpelled);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "03/04/2021 / 04/03/2021 | k:date(MM/dd/yyyy)",
        "1,234 / 12 | --decimal",
        "1.234 / 12 | --decimal",
        "1,5 / 2.5 | --decimal"
      })
  void twoReadingsAreAQuestion(String values, String remedy) {
    assertThatThrownBy(() -> untyped(true, values))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(remedy);
  }

  @Test
  void aLaterNumberOrDateInAnotherSpellingIsRefusedButAWordIsText() {
    Reading plain = untyped(false, "1 / 2.5");
    assertThat(spell(plain, "1,234.5")).isNull();
    assertThat(spell(plain, "25/01/2021")).isNull();
    assertThat(spell(plain, "none")).isEqualTo("none");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2021-02-29",
        "1900-02-29",
        "2021-13-01",
        "2021-04-31",
        "2021-01-01T24:00",
        "2021-01-01x"
      })
  void anImpossibleDateIsRefused(String value) {
    assertThat(spell(Reading.of(KeyType.DATE, ""), value)).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"dd/mm/yyyy", "YYYY-MM-dd", "yyyy-MM-DD", "yyyy-MM-dd hh:mm", "dd/MM", "{"})
  void aPatternThatWouldMisreadIsRefused(String pattern) {
    assertThatThrownBy(() -> DatePattern.check(pattern)).isInstanceOf(UsageException.class);
  }

  /**
   * Partitioned files that users keep depend on these. The first is from Apache Iceberg's
   * specification.
   */
  @Test
  void thePartitionHashNeverChanges() {
    assertThat(KeyHash.murmur3(Slice.of("iceberg"))).isEqualTo(1210000089);
    Random random = new Random(5);
    for (int length = 0; length < 40; length++) {
      byte[] bytes = new byte[length];
      random.nextBytes(bytes);
      assertThat(KeyHash.murmur3(new Slice().set(bytes, 0, length)))
          .isEqualTo(org.apache.commons.codec.digest.MurmurHash3.hash32x86(bytes));
    }
    List<Key.Part> parts = new ArrayList<>();
    for (KeyType type :
        List.of(
            KeyType.TEXT,
            KeyType.ALPHA,
            KeyType.NUM,
            KeyType.NUM,
            KeyType.NOCASE,
            KeyType.DATE,
            KeyType.BOOLEAN)) {
      parts.add(new Key.Part(parts.size(), "k", Reading.of(type, ""), false, false));
    }
    assertThat(
            new KeyEncoder(new Key(parts, List.of()))
                .spell(
                    List.of(" e\u0301 ", " a", "", "007.50", "Straße", "2021-03-04T01:00+01", "Y")))
        .hasToString(String.join("\0", "é", " a", "", "7.5", "strasse", "2021-03-04", "true"));
  }
}
