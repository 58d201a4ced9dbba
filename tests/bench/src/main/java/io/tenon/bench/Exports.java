package io.tenon.bench;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/** Rows as banks and payment services export them. */
final class Exports {
  static final int FIRMS = 200_000;
  static final int WIDE_COLUMNS = 200;
  static final int RATES = 1310;
  static final String BANK_HEADER = "\"id\";\"date\";\"name\";\"purpose\";\"amount\"";
  static final String CHARGES_HEADER = "id,time,merchant,amount,card,description";

  private static final LocalDate FIRST_DAY = LocalDate.of(2021, 1, 1);
  private static final int DAYS = 1826;
  private static final DateTimeFormatter GERMAN_DATE = DateTimeFormatter.ofPattern("dd.MM.yyyy");
  private static final DateTimeFormatter US_TIME =
      DateTimeFormatter.ofPattern("M/d/yyyy h:mm a", Locale.US);
  private static final String[] PLACES =
      "Köln München Lübeck Gießen Würzburg Bremen Kassel Görlitz Fürth Münster".split(" ", -1);
  private static final String[] TRADES =
      "Bäckerei Tischlerei Spedition Getränke Möbel Bürobedarf Gerüstbau Druckerei".split(" ", -1);
  private static final String[] FORMS = {"GmbH", "KG", "AG", "GmbH & Co. KG", "e.K."};
  private static final String[] PURPOSES =
      "Rechnung Überweisung Gutschrift Lastschrift Gebühr Rückzahlung".split(" ", -1);
  private static final String[] SHOPS =
      "Hardware Coffee Books Grocery Fuel Pharmacy Garden Tavern Cinema Laundry".split(" ", -1);
  private static final String[] TOWNS =
      "Albany Boise Camden Dayton Eugene Fresno Gary Helena Irvine Joliet".split(" ", -1);
  private static final String[] NOTES = {
    "Card present",
    "Online order, shipped",
    "Monthly plan",
    "Refund pending, see ticket",
    "24\" monitor stand",
    "Contactless payment"
  };

  private Exports() {}

  /** One line of a bank statement. */
  record Booking(long id, LocalDate date, String name, String purpose, long cents) {
    /** A third of the names are in capitals. DuckDB does not equate ß with SS, so ß stays. */
    static Booking of(long row, SplittableRandom random) {
      String firm = firm(random.nextInt(FIRMS));
      return new Booking(
          10_000_000 + row,
          FIRST_DAY.plusDays(random.nextInt(DAYS)),
          random.nextInt(3) == 0 && !firm.contains("ß") ? firm.toUpperCase(Locale.ROOT) : firm,
          pick(PURPOSES, random) + " RE-" + random.nextInt(1_000_000),
          randomCents(random) * (random.nextBoolean() ? 1 : -1));
    }

    String german() {
      return "\"%d\";\"%s\";\"%s\";\"%s\";\"%s\""
          .formatted(id, GERMAN_DATE.format(date), name, purpose, amount(cents, ".", ','));
    }

    /**
     * As a ledger has it. Of a hundred, 90 agree, 4 were paid less a fee, 4 have no reference and
     * were paid late, and 2 have another amount too.
     */
    String inLedger(SplittableRandom random) {
      int kind = random.nextInt(100);
      long owed = cents + (kind < 90 ? 0 : kind < 94 ? 150 : kind < 98 ? 0 : 777);
      return String.join(
          ",",
          kind < 94 ? Long.toString(id) : "",
          date.minusDays(random.nextInt(4)).toString(),
          name,
          amount(owed < 0 ? Math.min(owed, -100) : Math.max(owed, 100), "", '.'));
    }

    String padded() {
      return "%d%s%-44s%-24s%12s".formatted(id, date, name, purpose, amount(cents, "", '.'));
    }

    /** As Tenon spells the cells of a sheet. */
    String plain() {
      return id + "," + date + "," + name + "," + purpose + "," + amount(cents, "", '.');
    }
  }

  /** One for each weekday. */
  static String rateRow(long row, SplittableRandom random) {
    LocalDate monday = FIRST_DAY.minusDays(4).plusWeeks(row / 5);
    return monday.plusDays(row % 5) + ",1." + (1000 + random.nextInt(9000));
  }

  static String firmRow(long number) {
    return "\"%s\";\"K%06d\";\"%s\""
        .formatted(firm((int) number), number, PLACES[(int) (number % PLACES.length)]);
  }

  private static String firm(int number) {
    return String.join(
        " ",
        TRADES[number % TRADES.length],
        PLACES[number / TRADES.length % PLACES.length],
        Integer.toString(number / (TRADES.length * PLACES.length) + 1),
        FORMS[number % 7 % FORMS.length]);
  }

  static String charge(long row, SplittableRandom random) {
    LocalDateTime time = FIRST_DAY.atStartOfDay().plusMinutes(random.nextInt(DAYS * 24 * 60));
    int shop = random.nextInt(5_000);
    String merchant =
        "%s %s %d%s"
            .formatted(
                TOWNS[shop % 10], SHOPS[shop / 10 % 10], shop / 100, shop % 7 == 0 ? ", Inc." : "");
    return String.join(
        ",",
        "ch_" + Long.toString(1_000_000_000_000L + 7919 * row, 36),
        US_TIME.format(time),
        quotedIfNeeded(merchant),
        quotedIfNeeded("$" + amount(randomCents(random), ",", '.')),
        Integer.toString(1000 + random.nextInt(9000)),
        quotedIfNeeded(pick(NOTES, random)));
  }

  static String wideHeader() {
    StringJoiner names = new StringJoiner(",", "id,", "");
    for (int column = 1; column < WIDE_COLUMNS; column++) {
      names.add("c" + column);
    }
    return names.toString();
  }

  static String wideRow(long rows, SplittableRandom random) {
    StringJoiner values = new StringJoiner(",", random.nextLong(rows) + ",", "");
    for (int column = 1; column < WIDE_COLUMNS; column++) {
      values.add(
          switch (column % 4) {
            case 0 -> pick(TOWNS, random);
            case 1 -> amount(randomCents(random), "", '.');
            case 2 -> random.nextBoolean() ? "" : "Y";
            default -> Integer.toString(random.nextInt(1000));
          });
    }
    return values.toString();
  }

  /** Each number of digits is as likely as another, from 1.00 to 99,999.99. */
  private static long randomCents(SplittableRandom random) {
    return (long) Math.pow(10, 2 + 5 * random.nextDouble());
  }

  private static String amount(long cents, String groupMark, char decimalMark) {
    StringBuilder text = new StringBuilder(Long.toString(Math.abs(cents)));
    text.insert(text.length() - 2, decimalMark);
    if (text.length() > 6) {
      text.insert(text.length() - 6, groupMark);
    }
    return (cents < 0 ? "-" : "") + text;
  }

  private static String quotedIfNeeded(String value) {
    return value.contains(",") || value.contains("\"")
        ? '"' + value.replace("\"", "\"\"") + '"'
        : value;
  }

  private static String pick(String[] choices, SplittableRandom random) {
    return choices[random.nextInt(choices.length)];
  }
}
