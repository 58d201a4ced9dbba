package io.tenon.key.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternFinderTest {
  private static List<String> patternsFor(String values) {
    return PatternFinder.patternsFor(List.of(values.split(" / ", -1)), /* alsoIso= */ false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Oct-14 / January-15                     | MMM-yy
          Oct '14                                 | MMM ''yy
          Oct. 5, 2014 / May 15, 2014             | MMM[.] dd, yyyy
          Friday 3rd of October 2014              | EEEE dd['st']['nd']['rd']['th'] 'of' MMM yyyy
          Tue Oct 14 10:00:00 UTC 2014            | EEE MMM dd HH:mm:ss zzz yyyy
          03 04 2021                              | dd MM yyyy / MM dd yyyy
          03 04 2021 / 25 04 2021                 | dd MM yyyy
          25 04 2021 10:30 / 26 04 2021 9:05:01   | dd MM yyyy
          25.01.2024 10.30.00                     | dd.MM.yyyy HH.mm.ss
          2024-01-25-10.30.00.123456              | yyyy-MM-dd-HH.mm.ss.SSSSSS
          2024-01-25 10:30:00,123                 | yyyy-MM-dd HH:mm:ss,SSS
          25/01/2024 10h30                        | dd/MM/yyyy HH'h'mm
          Jan 25, 2024 at 3:05 PM                 | MMM dd, yyyy 'at'
          20240125T103000Z                        | yyyyMMdd'T'HHmmssXXX
          20240125103000                          | yyyyMMddHHmmss
          2024-01                                 | yyyy-MM
          """)
  void findsEachPatternThatReadsAllValues(String values, String patterns) {
    assertThat(patternsFor(values)).containsExactly(patterns.split(" / ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5 Okt 2014",
        "5 мая 2014",
        "Oct-14 / 2014-10",
        "31 02 2021",
        "Mon 3 Oct 2014",
        "{"
      })
  void findsNoneThatWouldMisread(String values) {
    assertThat(patternsFor(values)).isEmpty();
  }
}
