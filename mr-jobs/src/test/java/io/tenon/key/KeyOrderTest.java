package io.tenon.key;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
import io.tenon.key.codec.Composition;
import io.tenon.key.codec.Nulls;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Seeds.class)
class KeyOrderTest {
  private static final Comparator<String> BY_CODE_POINT =
      (a, b) -> Arrays.compare(a.codePoints().toArray(), b.codePoints().toArray());

  private static Key.Part part(int column, KeyType type, boolean descending, boolean nullsFirst) {
    KeySpec spec = new KeySpec("k", "k", false, KeyType.UNTYPED, "", descending, nullsFirst);
    return new Key.Part(column, "k", ValueFormat.of(type, ""), false, spec);
  }

  private static byte[] bytes(KeyEncoder encoder, String... row) {
    return encoder.encode(FieldValues.of(List.of(row))).toArray();
  }

  private static void assertOrders(
      KeyType type, Function<Random, String> values, Comparator<String> order) {
    for (boolean descending : new boolean[] {false, true}) {
      // A second part shows that the first one ends itself.
      KeyEncoder encoder =
          new KeyEncoder(
              new Key(
                  List.of(part(0, type, descending, false), part(1, KeyType.ALPHA, false, false)),
                  Nulls.IN_TEXT));
      Random random = Seeds.random(7);
      for (int i = 0; i < 20_000; i++) {
        String a = values.apply(random);
        String b = values.apply(random);
        int expected = Integer.signum(order.compare(a, b)) * (descending ? -1 : 1);
        assertThat(
                Integer.signum(
                    Arrays.compareUnsigned(bytes(encoder, a, "z"), bytes(encoder, b, "a"))))
            .as("%s against %s", a, b)
            .isEqualTo(expected == 0 ? 1 : expected);
      }
    }
  }

  private static String pick(Random random, int most, String... pieces) {
    return Stream.generate(() -> pieces[random.nextInt(pieces.length)])
        .limit(1 + random.nextInt(most))
        .collect(Collectors.joining());
  }

  private static String number(Random random) {
    String fraction = random.nextBoolean() ? "" : "." + pick(random, 4, "0", "0", "1", "9");
    String exponent =
        random.nextInt(3) > 0
            ? ""
            : "e" + (random.nextInt(140) - 70) * (random.nextInt(9) == 0 ? 999 : 1);
    return pick(random, 1, "", "", "-", "+")
        + pick(random, random.nextInt(9) == 0 ? 30 : 3, "0", "0", "1", "9")
        + fraction
        + exponent;
  }

  @Test
  void numbersOrderByExactValue() {
    assertOrders(KeyType.NUM, KeyOrderTest::number, Comparator.comparing(BigDecimal::new));
  }

  @Test
  void theSpellingOfANumberIsItsValueAndIsSharedByEqualOnes() {
    KeyEncoder encoder =
        new KeyEncoder(new Key(List.of(part(0, KeyType.NUM, false, false)), Nulls.IN_TEXT));
    Random random = Seeds.random(3);
    for (int i = 0; i < 5000; i++) {
      String value = number(random);
      String spelled = encoder.canonicalText(FieldValues.of(List.of(value))).toString();
      assertThat(new BigDecimal(spelled)).isEqualByComparingTo(value);
      assertThat(
              encoder.canonicalText(
                  FieldValues.of(List.of(new BigDecimal(value).stripTrailingZeros().toString()))))
          .hasToString(spelled);
    }
  }

  @Test
  void alphaOrdersByCodePoint() {
    assertOrders(
        KeyType.ALPHA,
        random -> pick(random, 11, "a", "a", "a", "\0", " ", "é", "\uFFFD", "😀"),
        BY_CODE_POINT);
  }

  @Test
  void textIgnoresSurroundingSpacesAndComposition() {
    assertOrders(
        KeyType.TEXT,
        random ->
            pick(random, 2, "", " ")
                + pick(
                    random, 3, "e", "é", "\u0301", "か", "\u3099", "が", "\u1100", "\u1161", "가", "й")
                + " ",
        Comparator.comparing(
            text -> Normalizer.normalize(text.strip(), Normalizer.Form.NFC), BY_CODE_POINT));
  }

  @Test
  void noDecomposedCharacterPassesForComposed() {
    Composition composition = new Composition();
    for (int codePoint = 0xC0; codePoint < 0x30000; codePoint++) {
      String character = Character.toString(codePoint);
      for (String text :
          List.of(
              character,
              Normalizer.normalize(character, Normalizer.Form.NFD),
              "\u05B1" + character)) {
        if (!Normalizer.isNormalized(text, Normalizer.Form.NFC)) {
          assertThat(composition.isComposed(Slice.of(text))).as("U+%X", codePoint).isFalse();
        }
      }
    }
    assertThat(composition.isComposed(Slice.of("Zürich Москва 東京 서울 القاهرة मुंबई ộ 😀"))).isTrue();
  }

  @Test
  void isoDatesOrderByInstant() {
    assertOrders(
        KeyType.DATE,
        random -> {
          long seconds =
              random.nextBoolean()
                  ? random.nextInt(4) * 43_200L
                  : random.nextLong(-60_000_000_000L, 250_000_000_000L);
          Instant instant = Instant.ofEpochSecond(seconds, random.nextInt(3) * 1_000_001L);
          return instant
              .atOffset(ZoneOffset.ofTotalSeconds(1800 * (random.nextInt(9) - 4)))
              .toString();
        },
        Comparator.comparing(text -> OffsetDateTime.parse(text).toInstant()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NATURAL |    | r r1 r02 r2 r2a r10 r100000000000000000000 s
          NOCASE  |    | a B c É Ü
          LOCALE  | de | a ä b z
          LOCALE  | sv | a z ä
          BOOLEAN |    | No TRUE
          DATE    | dd/MM/yy | 31/12/69 1/1/00 02/01/00 31/12/68
          """)
  void examplesAreInOrder(KeyType type, @Nullable String argument, String values) {
    Key.Part part = Key.Part.of(0, "k", ValueFormat.of(type, requireNonNullElse(argument, "")));
    KeyEncoder encoder = new KeyEncoder(new Key(List.of(part), Nulls.IN_TEXT));
    List<String> keys =
        Stream.of(values.split(" ", -1))
            .map(value -> HexFormat.of().formatHex(bytes(encoder, value)))
            .toList();
    assertThat(keys).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void nullsKeepTheirPlaceInBothDirections() {
    for (KeyType type : List.of(KeyType.NUM, KeyType.TEXT)) {
      for (boolean descending : new boolean[] {false, true}) {
        for (boolean first : new boolean[] {false, true}) {
          KeyEncoder encoder =
              new KeyEncoder(
                  new Key(List.of(part(0, type, descending, first)), Nulls.inText(List.of("\\N"))));
          assertThat(bytes(encoder, "\\N")).isEqualTo(bytes(encoder, " "));
          for (String value : List.of("-9e999", "0", "9e999")) {
            assertThat(Arrays.compareUnsigned(bytes(encoder, ""), bytes(encoder, value)) < 0)
                .isEqualTo(first);
          }
        }
      }
    }
  }
}
