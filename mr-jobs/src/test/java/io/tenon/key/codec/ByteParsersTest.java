package io.tenon.key.codec;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.bytes.Slice;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The parsers that work on bytes have Java's libraries for their oracle. */
@ExtendWith(Seeds.class)
class ByteParsersTest {
  /** Each # becomes a digit, most often a low one. The pattern comes first. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dd.MM.yyyy | ##.##.####
          dd.MM.yyyy | 2#.02.##00
          dd.MM.yyyy | #.#.20## ##:##:##.### +##:##
          dd.MM.yyyy | ###.#.20##T#:## -####
          MM/dd/yyyy | #/##/20## ##:## PM
          MM/dd/yy | ##/#/## #:##:##am
          yyyyMMddHHmmss | 20############
          EEE, dd MMM yyyy | Tue, ## Sept 20##
          MMM yyyy | February ####
          hh:mm[:ss][ ]a | ##:## AM
          dd/MMM/yyyy:HH:mm:ss Z | ##/Oct/20##:##:##:## +####
          yyyy年MM月dd日 | 20##年#月##日
          uu-MM-dd | ##-##-##
          '20'yy-MM-dd HH | 20##-0#-1# ##
          yyyy-DDD | 20##-###
          talend:dd.MM.yyyy | ##.##.####
          talend:M/d/yyyy h:mm a | #/##/20## ##:## PM
          talend:yyyy-MM-dd'T'HH:mm:ss.SSS | 20##-0#-##T##:##:##.###
          talend:yyyy-MM-dd HH:mm:ss.SSS | 20##-0#-1# 1#:##:##.#
          talend:dd-MMM-yyyy hh:mm | ##-Feb-20## ##:##
          """,
      quoteCharacter = '"')
  void aDateIsWhatItsFormatterReads(String pattern, String shape) {
    PatternParser parser = (PatternParser) DateParser.of(pattern);
    Random random = Seeds.random(1);
    int dates = 0;
    for (int i = 0; i < 3000; i++) {
      String text =
          Pattern.compile("#")
              .matcher(shape)
              .replaceAll(
                  digit -> "" + random.nextInt(List.of(2, 3, 7, 10).get(random.nextInt(4))));
      PatternParser.Moment found =
          parser.parse(Slice.of(text))
              ? new PatternParser.Moment(
                  Instant.ofEpochSecond(parser.epochSecond, parser.nano),
                  parser.hasTime,
                  parser.hasOffset ? ZoneOffset.ofTotalSeconds(parser.offsetSeconds) : null)
              : null;

      assertThat(found).as(text).isEqualTo(parser.resolve(text));
      dates += found == null ? 0 : 1;
    }
    assertThat(dates).isGreaterThan(20);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dd.MM.yyyy | 31.12.2025
          MM/dd/yyyy | 3/14/2025 2:05 PM
          dd-MMM-yy | 14-Mar-25
          dd/MMM/yyyy:HH:mm:ss Z | 10/Oct/2025:13:55:36 -0700
          talend:M/d/yyyy h:mm a | 3/14/2025 2:05 PM
          """)
  void theUsualDatesNeedTheirFormatterOnce(String pattern, String date) {
    PatternParser parser = (PatternParser) DateParser.of(pattern);

    assertThat(parser.parse(Slice.of(date))).isTrue();

    assertThat(parser.layoutOf(Slice.of(date))).isNotNull().isNotSameAs(DateLayout.NONE);
  }

  @Test
  void everyDayOfEveryMonthHasItsNumber() {
    IsoDate parser = new IsoDate();
    for (LocalDate day = LocalDate.of(0, 1, 1);
        day.getYear() < 10_000;
        day = day.plusDays(day.getYear() < 2500 ? 13 : 311)) {
      assertThat(parser.parse(Slice.of(day.toString()))).isTrue();
      assertThat(parser.epochSecond).isEqualTo(day.toEpochDay() * DateParser.SECONDS_PER_DAY);
    }
  }

  @Test
  void bytesAreFoldedAsStringsAre() {
    CaseFolding folding = new CaseFolding(new Composition());
    Random random = Seeds.random(1);
    int folded = 0;
    for (int codePoint = 0; codePoint < 0x20000; codePoint += codePoint < 0x3100 ? 1 : 7) {
      String own =
          Character.getType(codePoint) == Character.SURROGATE ? "" : Character.toString(codePoint);
      String text =
          "AZaz@[`{".substring(random.nextInt(9))
              + own
              + Character.toString(random.nextInt(0x500))
              + own;
      Slice bytes = folding.fold(Slice.of(text));
      if (bytes != null) {
        folded++;
        assertThat(bytes.toString())
            .isEqualTo(Normalizer.normalize(TextCodec.fold(text), Normalizer.Form.NFC));
      }
    }
    assertThat(folded).isGreaterThan(20_000);
  }
}
