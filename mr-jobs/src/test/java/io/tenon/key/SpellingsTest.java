package io.tenon.key;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tenon.Seeds;
import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
import io.tenon.key.codec.DatePattern;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.spelling.Spelling;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.KeyType;
import io.tenon.spec.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Seeds.class)
class SpellingsTest {
  private static @Nullable String canonicalText(ValueFormat format, String value) {
    Slice spelled =
        new KeyEncoder(new Key(List.of(Key.Part.of(0, "k", format)), Nulls.IN_TEXT))
            .tryCanonicalText(List.of(value));
    return spelled == null ? null : spelled.toString();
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
          POINT | - $ 3.00     | -3
          POINT | $ -          | 0
          COMMA | – €          | 0
          COMMA | 12,- €       | 12
          POINT | '-75.10      | -75.1
          POINT | ="120.50"    | 120.5
          POINT | 5.250 KWD    | 5.25
          POINT | $5 USD       | 5
          POINT | $5 EUR       |
          POINT | ABC 5        |
          POINT | $            |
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
    assertThat(canonicalText(ValueFormat.numbers(style, ValueFormat.Fallback.REFUSED), value))
        .isEqualTo(spelled);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          N/A                 | WORD         |
          -Infinity           | INFINITY     |
          1e3                 | NUMBER       |
          20210304            | EIGHT_DIGITS |
          0,123               | NUMBER       | ,
          1.234               | NUMBER       | . ,
          1,234               | NUMBER       | , .
          1 234,50 zł         | NUMBER       | ,
          USD 9.5             | NUMBER       | .
          2021-03-04T05:06Z   | DATE         |
          25/01/2021          | DATE         | dd/MM/yyyy
          03/04/2021 9:05 PM  | DATE         | dd/MM/yyyy MM/dd/yyyy
          04-Mar-21           | DATE         | dd-MMM-yy
          3.9.18              | SHORT_DATE   | dd.MM.yy
          15-JAN-24 10.30 AM  | UNKNOWN_DATE |
          25/25/2021          | OTHER        |
          1.0.11              | OTHER        |
          SKU-100             | OTHER        |
          東京 12             | OTHER        |
          """)
  void aValueTellsItsKindAndTheNotationsThatReadIt(
      String value, Spelling.Kind kind, @Nullable String notations) {
    Spelling spelling = new SpellingDetector().of(Slice.of(value));
    assertThat(spelling.kind()).isEqualTo(kind);
    assertThat(String.join(" ", spelling.notations())).isEqualTo(requireNonNullElse(notations, ""));
  }

  @Test
  void theDetectorsMemoryChangesNoAnswer() {
    SpellingDetector seasoned = new SpellingDetector();
    Random random = Seeds.random(3);
    for (int i = 0; i < 20_000; i++) {
      Slice value =
          Slice.of(
              random
                  .ints(1 + random.nextInt(10), 0, 12)
                  .mapToObj(at -> "0011239.,/-e".substring(at, at + 1))
                  .collect(Collectors.joining()));
      assertThat(seasoned.of(value)).as("%s", value).isEqualTo(new SpellingDetector().of(value));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2021-10-31 02:30 CEST, 2021-10-31T00:30:00Z",
    "2021-10-31 02:30 CET, 2021-10-31T01:30:00Z",
    "2021-07-01 12:00 CET, 2021-07-01T11:00:00Z",
    "2021-01-01 12:00 EDT, 2021-01-01T16:00:00Z",
    "2021-07-01 12:00 PST, 2021-07-01T20:00:00Z",
    "2021-07-01 12:00 BST, 2021-07-01T11:00:00Z",
    "2021-07-01 12:00 GMT, 2021-07-01T12:00:00Z",
    "2021-07-01 12:00 WET, 2021-07-01T12:00:00Z",
    "2021-07-01 12:00 IST, 2021-07-01T06:30:00Z",
    "2021-07-01 12:00 Europe/Paris, 2021-07-01T10:00:00Z"
  })
  void aZonesNameGivesItsOwnOffset(String value, String instant) {
    assertThat(canonicalText(ValueFormat.of(KeyType.DATE, "yyyy-MM-dd HH:mm zzz"), value))
        .isEqualTo(instant);
  }

  @Test
  void aDumpedNullIsHashedAsTextUnlessItIsNamed() {
    Key key = new Key(List.of(Key.Part.of(0, "k", ValueFormat.TEXT)), Nulls.IN_TEXT);
    assertThat(new KeyEncoder(key).canonicalText(FieldValues.of(List.of("\\N"))))
        .hasToString("\\N");
    assertThat(new KeyEncoder(key.withNullsAlike()).canonicalText(FieldValues.of(List.of("\\N"))))
        .hasToString("");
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
    assertThat(canonicalText(ValueFormat.of(KeyType.DATE, ""), value)).isNull();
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
    assertThat(PartitionHash.murmur3(Slice.of("iceberg"))).isEqualTo(1210000089);
    Random random = Seeds.random(5);
    for (int length = 0; length < 40; length++) {
      byte[] bytes = new byte[length];
      random.nextBytes(bytes);
      assertThat(PartitionHash.murmur3(new Slice().set(bytes, 0, length)))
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
      parts.add(Key.Part.of(parts.size(), "k", ValueFormat.of(type, "")));
    }
    assertThat(
            new KeyEncoder(new Key(parts, Nulls.IN_TEXT))
                .canonicalText(
                    FieldValues.of(
                        List.of(
                            " e\u0301 ",
                            " a",
                            "",
                            "007.50",
                            "Straße",
                            "2021-03-04T01:00+01",
                            "Y"))))
        .hasToString(String.join("\0", "é", " a", "", "7.5", "strasse", "2021-03-04", "true"));
  }
}
