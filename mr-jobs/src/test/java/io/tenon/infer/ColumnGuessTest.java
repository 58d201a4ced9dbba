package io.tenon.infer;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.key.codec.Nulls;
import io.tenon.key.spelling.KeySpellings;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColumnGuessTest {
  private static ColumnGuess.Verdict judge(boolean commaIsLikely, String values)
      throws IOException {
    SpellingCounter counter =
        new SpellingCounter(new KeySpellings(new SpellingDetector(), true), Nulls.IN_TEXT);
    for (String value : values.split(" / ", -1)) {
      counter.add(Slice.of(value));
    }
    ReadSpec options = ReadSpec.DEFAULTS;
    return new ColumnGuess(
            "a.csv", options, commaIsLikely, false, 0, "k", KeyType.UNTYPED, KeyResolver.Need.ORDER)
        .judge(counter.evidence());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          25/01/2021 / 3/4/2021                | 2021-04-03
          01/25/2021 / 3/4/2021 1:05 PM        | 2021-03-04T13:05:00Z
          25.01.2021 / 03.04.2021 13:05:06     | 2021-04-03T13:05:06Z
          2021/01/25 / 2021/3/4                | 2021-03-04
          2021-01-25 / 2021-03-04 01:00+01:00  | 2021-03-04
          2021-01-25 / 2021-3-4                | 2021-03-04
          5 May 2021 / 4 March 2021            | 2021-03-04
          05-MAY-21 / 04-Mar-21                | 2021-03-04
          May 5, 2021 / Mar 4, 2021            | 2021-03-04
          Jan 2021 / Mar 2021                  | 2021-03-01
          10,5 / 1.234                         | 1234
          1,234.5 / N/A / 1,000                | 1000
          10:15 / 9:30                         | 1970-01-01T09:30:00Z
          10:15 AM / 1:30 PM                   | 1970-01-01T13:30:00Z
          2021-01-25 / 25/03/2021              | 2021-03-25
          3 / inf / -INF                       | -Infinity
          Infinity / Ford / 007 / Audi / Seat  | Seat
          """)
  void theWholeColumnSettlesHowEachValueIsRead(String values, String lastSpelled)
      throws IOException {
    ColumnGuess.Verdict verdict = judge(false, values);
    assertThat(verdict.question()).isNull();
    Key key = new Key(List.of(Key.Part.of(0, "k", verdict.format())), Nulls.IN_TEXT);
    assertThat(
            new KeyEncoder(key)
                .canonicalText(
                    FieldValues.of(List.of(values.substring(values.lastIndexOf(" / ") + 3)))))
        .hasToString(lastSpelled);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          03/04/2021 / 04/03/2021         | k:date(MM/dd/yyyy)
          25/01/2021 / 01/25/2021         | k:text
          1,234 / 12                      | --decimal
          1.234 / 12                      | --decimal
          24/12/28 / 25/01/05             | k:date(yy/MM/dd)
          $950 / $1,200 / $2,500 / $12,50 | --decimal
          15/Jan/2024:10:00:00 +0000      | k:date(dd/MMM/yyyy:HH:mm:ss X)
          1,5 / 2.5                        | k:num
          5 / 2021-03-04                  | k:text
          5 / 6 / ４５．５０                | '４５．５０'
          5 / 6 / TBD (2)                 | 'TBD (2)'
          5.1.24 / 15.12.23 / N/A         | 'k:date(dd.MM.yy)' --null N/A
          1 / 2 / 3 / 4 / 5 / 6 / a / b / c / d / e / f | k:natural
          """)
  void twoReadingsAreAQuestion(String values, String remedy) throws IOException {
    assertThat(judge(true, values).question()).contains(remedy);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.234 / 5.678", "1,234 / 5,678", "01/01/2021 / 02/02/2021"})
  void twoReadingsWithOneOrderAreNone(String values) throws IOException {
    assertThat(judge(true, values).question()).isNull();
  }
}
