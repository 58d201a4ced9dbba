package io.tenon.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;

/** The inputs. Each has a header, and is the same on every machine. */
enum Dataset {
  LINEITEM,
  /** With another quantity in one row of a hundred. */
  LINEITEM_CHANGED,
  /** The same, and with a price that ends in 5 a cent higher. */
  LINEITEM_ROUNDED,
  ORDERS,
  /** The same rows, not in the order that {@link #LINEITEM} has their keys in. */
  ORDERS_SHUFFLED,
  SUPPLIER,
  /** As DuckDB writes them, with the types of TPC-H. */
  LINEITEM_PARQUET(',', ".parquet"),
  ORDERS_PARQUET(',', ".parquet"),
  /** In random order, with quoted fields that hold line breaks, quotes and delimiters. */
  QUOTED,
  /** Long keys that agree in their first 70 bytes. */
  URLS,
  /** Keys and text in several scripts. */
  WORLD,
  /** Key k is about 1/k times as frequent as key 1. */
  ZIPF_FACTS,
  ZIPF_KEYS,
  SMALL_FILES,
  /** Five quoted fields, CRLF, German dates and amounts, and names with umlauts. */
  BANK(';', ".csv"),
  BANK_GZIP(';', ".csv.gz"),
  /** With another purpose in one row of a hundred. */
  BANK_CHANGED(';', ".csv"),
  /** In fixed widths, with ISO dates and decimal points. */
  BANK_FIXED('|', ".txt"),
  /** Those that {@link #BANK} names. */
  FIRMS(';', ".csv"),
  /** What {@link #BANK} pays, in another order. */
  LEDGER(',', ".csv"),
  RATES(',', ".csv"),
  /** Quotes only where they are needed, and American times and amounts. */
  CHARGES(',', ".csv"),
  WIDE(',', ".csv"),
  SHEET(',', ".xlsx"),
  /** The rows of {@link #SHEET}. */
  SHEET_AS_CSV(',', ".csv");

  private static final int VARIED_ROWS = 4_000_000;
  private static final int EXPORT_ROWS = 6_000_000;
  private static final int SHEET_ROWS = 500_000;
  private static final int FILES = 10_000;
  private static final String[] WORDS =
      "oak ash elm plank beam dowel glue chisel mallet plane rasp clamp".split(" ", -1);
  private static final String[] WORLD_WORDS =
      "Zürich Łódź São Москва Αθήνα 東京 서울 القاهرة İzmir Hà-Nội मुंबई Malmö".split(" ", -1);

  final char delimiter;
  private final String extension;

  Dataset() {
    this('|', ".csv");
  }

  Dataset(char delimiter, String extension) {
    this.delimiter = delimiter;
    this.extension = extension;
  }

  /** What an engine reads that knows no workbooks. */
  Dataset asText() {
    return this == SHEET ? SHEET_AS_CSV : this;
  }

  boolean isParquet() {
    return extension.equals(".parquet");
  }

  Path path(Options options) {
    return options
        .data()
        .resolve("scale-" + options.scale())
        .resolve(Options.spelling(this) + (this == SMALL_FILES ? "" : extension));
  }

  String glob(Options options) {
    return path(options) + (this == SMALL_FILES ? "/*.csv" : "");
  }

  void generateIfMissing(Options options) throws IOException {
    Path path = path(options);
    if (Files.exists(path)) {
      return;
    }
    System.err.println("generating " + path);
    Path draft = path.resolveSibling(path.getFileName() + ".draft");
    Files.createDirectories(this == SMALL_FILES ? draft : draft.getParent());
    generate(draft, options);
    Files.move(draft, path);
  }

  private void generate(Path path, Options options) throws IOException {
    double scale = options.scale();
    SplittableRandom random = new SplittableRandom(Options.spelling(asText()).hashCode());
    long rows = (long) (VARIED_ROWS * scale);
    long keys = rows / 4;
    long exportRows = (long) (EXPORT_ROWS * scale);
    long sheetRows = (long) (SHEET_ROWS * Math.min(scale, 2));
    switch (this) {
      case LINEITEM -> writeTpch(path, TpchTable.LINE_ITEM, scale, line -> line);
      case LINEITEM_CHANGED ->
          writeTpch(path, TpchTable.LINE_ITEM, scale, line -> changed(line, random));
      case LINEITEM_ROUNDED -> {
        Pattern price = Pattern.compile("^((?:[^|]*\\|){5}[^|]*)5\\|");
        writeTpch(
            path,
            TpchTable.LINE_ITEM,
            scale,
            line -> price.matcher(changed(line, random)).replaceFirst("$1\\6|"));
      }
      case ORDERS -> writeTpch(path, TpchTable.ORDERS, scale, line -> line);
      case ORDERS_SHUFFLED -> {
        writeTpch(path, TpchTable.ORDERS, scale, line -> line);
        List<String> lines = Files.readAllLines(path);
        Collections.shuffle(lines.subList(1, lines.size()), new Random(random.nextLong()));
        Files.write(path, lines);
      }
      case SUPPLIER -> writeTpch(path, TpchTable.SUPPLIER, scale, line -> line);
      case LINEITEM_PARQUET ->
          LINEITEM.convert(path, options, "l_quantity l_extendedprice l_discount l_tax");
      case ORDERS_PARQUET -> ORDERS.convert(path, options, "o_totalprice");
      case BANK_FIXED ->
          write(path, "line", exportRows, row -> Exports.Booking.of(row, random).padded());
      case QUOTED ->
          write(
              path,
              "id|title|note|amount",
              rows,
              row ->
                  random.nextLong(rows)
                      + "|\""
                      + words(random, WORDS, 3)
                      + "\"|\""
                      + words(random, WORDS, 6)
                      + "\n7|\"\""
                      + words(random, WORDS, 5)
                      + "\"\"\"|"
                      + random.nextInt(99_999));
      case URLS ->
          write(
              path,
              "url|hits|title",
              rows,
              row ->
                  "https://shop.example.com/catalogue/2021/workshop/hand-tools/by-supplier/"
                      + WORDS[random.nextInt(WORDS.length)]
                      + "/"
                      + random.nextLong(rows)
                      + "|"
                      + random.nextInt(999)
                      + "|"
                      + words(random, WORDS, 3));
      case WORLD ->
          write(
              path,
              "name|id|text",
              rows,
              row ->
                  words(random, WORLD_WORDS, 4) + "|" + row + "|" + words(random, WORLD_WORDS, 6));
      case ZIPF_FACTS ->
          write(
              path,
              "ref|row|text",
              rows,
              row ->
                  (long) Math.pow((double) keys, random.nextDouble())
                      + "|"
                      + row
                      + "|"
                      + words(random, WORDS, 16));
      case ZIPF_KEYS ->
          write(path, "id|name", keys, row -> (row + 1) + "|" + words(random, WORDS, 8));
      case BANK, BANK_GZIP ->
          write(
              path,
              Exports.BANK_HEADER + "\r",
              exportRows,
              row -> Exports.Booking.of(row, random).german() + "\r");
      case BANK_CHANGED -> {
        SplittableRandom ofBank = new SplittableRandom(Options.spelling(BANK).hashCode());
        write(
            path,
            Exports.BANK_HEADER + "\r",
            exportRows,
            row ->
                Exports.Booking.of(row, ofBank)
                        .german()
                        .replace(" RE-", random.nextInt(100) == 0 ? " RG-" : " RE-")
                    + "\r");
      }
      case FIRMS ->
          write(
              path,
              "\"name\";\"customer\";\"town\"\r",
              Exports.FIRMS,
              row -> Exports.firmRow(row) + "\r");
      case LEDGER -> {
        SplittableRandom ofBank = new SplittableRandom(Options.spelling(BANK).hashCode());
        List<String> lines = new ArrayList<>();
        for (long row = 0; row < exportRows; row++) {
          lines.add(Exports.Booking.of(row, ofBank).inLedger(random));
        }
        Collections.shuffle(lines, new Random(random.nextLong()));
        write(path, "ref,due,client,owed", exportRows, row -> lines.get((int) row));
      }
      case RATES -> write(path, "day,rate", Exports.RATES, row -> Exports.rateRow(row, random));
      case CHARGES ->
          write(path, Exports.CHARGES_HEADER, exportRows, row -> Exports.charge(row, random));
      case WIDE ->
          write(path, Exports.wideHeader(), sheetRows, row -> Exports.wideRow(sheetRows, random));
      case SHEET -> BankSheet.write(path, sheetRows, row -> Exports.Booking.of(row, random));
      case SHEET_AS_CSV ->
          write(
              path,
              String.join(",", BankSheet.COLUMNS),
              sheetRows,
              row -> Exports.Booking.of(row, random).plain());
      case SMALL_FILES -> {
        for (int file = 0; file < FILES; file++) {
          write(
              path.resolve(file + ".csv"),
              "id|text",
              rows / FILES,
              row -> random.nextLong(rows) + "|" + words(random, WORDS, 10));
        }
      }
    }
  }

  /** Writes its rows as Parquet. DuckDB finds all types but those of these decimals. */
  private void convert(Path parquet, Options options, String decimals) throws IOException {
    generateIfMissing(options);
    String types = decimals.replaceAll("\\w+", "'$0': 'DECIMAL(15,2)',");
    SqlRunner.inDuckDb(
        List.of(
            "COPY (FROM read_csv(%s, types = {%s})) TO %s (FORMAT parquet)"
                .formatted(Engine.sqlText(path(options)), types, Engine.sqlText(parquet))));
  }

  private static String changed(String lineItem, SplittableRandom random) {
    return random.nextInt(100) == 0 ? lineItem.replaceFirst("^([^|]*\\|){4}", "$0\\1") : lineItem;
  }

  private static String words(SplittableRandom random, String[] words, int count) {
    StringBuilder text = new StringBuilder(words[random.nextInt(words.length)]);
    for (int i = 1; i < count; i++) {
      text.append(' ').append(words[random.nextInt(words.length)]);
    }
    return text.toString();
  }

  private void write(Path path, String header, long rows, LongFunction<String> line)
      throws IOException {
    try (OutputStream file = Files.newOutputStream(path);
        Writer out =
            new BufferedWriter(
                new OutputStreamWriter(
                    this == BANK_GZIP ? new GZIPOutputStream(file) : file, UTF_8))) {
      out.append(header).append('\n');
      for (long row = 0; row < rows; row++) {
        out.append(line.apply(row)).append('\n');
      }
    }
  }

  private static <E extends TpchEntity> void writeTpch(
      Path path, TpchTable<E> table, double scale, UnaryOperator<String> change)
      throws IOException {
    try (Writer out = Files.newBufferedWriter(path, UTF_8)) {
      out.append(
              table.getColumns().stream()
                  .map(TpchColumn::getColumnName)
                  .collect(Collectors.joining("|")))
          .append('\n');
      for (E row : table.createGenerator(scale, 1, 1)) {
        String line = change.apply(row.toLine());
        out.append(line, 0, line.length() - 1).append('\n');
      }
    }
  }
}
