package io.tenon.key.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Currency;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The signs that can stand beside an amount: ISO 4217 codes, and symbols for some of them. */
public final class CurrencySigns {
  private static final int CODE_BYTES = 3;

  /** A symbol comes before any other that it starts or ends with. */
  private static final Symbol[] SYMBOLS =
      parse(
          """
          US$ USD|CA$ CAD|AU$ AUD|NZ$ NZD|HK$ HKD|MX$ MXN|NT$ TWD|R$ BRL|A$ AUD|C$ CAD NIO|S$ SGD|\
          $ USD CAD AUD NZD HKD SGD TWD MXN ARS CLP COP CUP DOP UYU BRL BBD BMD BND BSD BZD CVE \
          FJD GYD JMD KYD LRD MOP NAD SBD SRD TTD XCD|\
          € EUR|£ GBP EGP FKP GIP LBP SDG SHP SSP SYP|¥ JPY CNY|￥ JPY CNY|₹ INR|₽ RUB|₩ KRW KPW|\
          ₺ TRY|₪ ILS|₴ UAH|₫ VND|₱ PHP|₦ NGN|฿ THB|₡ CRC|₲ PYG|₵ GHS|₸ KZT|₼ AZN|₾ GEL|₭ LAK|\
          ₮ MNT|zł PLN|Kč CZK|kr. SEK NOK DKK ISK|kr SEK NOK DKK ISK\
          """);

  private static final class Symbol {
    private final String text;
    private final byte[] bytes;
    private final List<String> codes;

    Symbol(List<String> words) {
      text = words.get(0);
      bytes = text.getBytes(UTF_8);
      codes = words.subList(1, words.size());
    }
  }

  /** Java's table is loaded only once a value has three capitals. */
  private static final class Codes {
    private static final BitSet KNOWN = new BitSet();

    static {
      for (Currency currency : Currency.getAvailableCurrencies()) {
        KNOWN.set(pack(currency.getCurrencyCode().getBytes(UTF_8), 0));
      }
    }
  }

  private CurrencySigns() {}

  private static Symbol[] parse(String table) {
    String[] entries = table.split("\\|", -1);
    Symbol[] symbols = new Symbol[entries.length];
    for (int i = 0; i < symbols.length; i++) {
      symbols[i] = new Symbol(List.of(entries[i].split(" ", -1)));
    }
    return symbols;
  }

  static List<String> symbols() {
    List<String> texts = new ArrayList<>();
    for (Symbol symbol : SYMBOLS) {
      texts.add(symbol.text);
    }
    return texts;
  }

  /** Whether the three bytes from here on are a code. */
  public static boolean isCode(byte[] text, int at, int end) {
    boolean capitals = at + CODE_BYTES <= end;
    for (int i = at; capitals && i < at + CODE_BYTES; i++) {
      capitals = text[i] >= 'A' && text[i] <= 'Z';
    }
    return capitals && Codes.KNOWN.get(pack(text, at));
  }

  private static int pack(byte[] code, int at) {
    return (code[at] & 0x1F) << 10 | (code[at + 1] & 0x1F) << 5 | (code[at + 2] & 0x1F);
  }

  /** The length of the sign that the text starts with or, if {@code last}, ends with; else 0. */
  static int lengthAtEdge(Slice text, boolean last) {
    byte[] bytes = text.bytes();
    if (text.isEmpty() || NumberParser.isDigit(bytes[last ? text.to() - 1 : text.from()])) {
      return 0;
    }
    for (Symbol symbol : SYMBOLS) {
      int at = last ? text.to() - symbol.bytes.length : text.from();
      if (at >= text.from() && Swar.startsWith(bytes, at, text.to(), symbol.bytes)) {
        return symbol.bytes.length;
      }
    }
    int at = last ? Math.max(text.to() - CODE_BYTES, text.from()) : text.from();
    return isCode(bytes, at, text.to()) ? CODE_BYTES : 0;
  }

  /** Whether the first is a symbol that can stand for the second. */
  static boolean standsFor(Slice sign, Slice code) {
    for (Symbol symbol : SYMBOLS) {
      if (sign.contentEquals(symbol.bytes)) {
        return symbol.codes.contains(code.toString());
      }
    }
    return false;
  }

  /**
   * The currency that each of these signs names where they occur together. A symbol such as {@code
   * $} takes the one code among the others that it can stand for. With none or several, it is a
   * currency of its own.
   */
  public static List<String> currenciesOf(List<String> signs) {
    Set<String> certain = new HashSet<>();
    for (String sign : signs) {
      certain.addAll(codesOf(sign).size() == 1 ? codesOf(sign) : List.of());
    }
    List<String> currencies = new ArrayList<>();
    for (String sign : signs) {
      List<String> fitting = new ArrayList<>(codesOf(sign));
      fitting.retainAll(certain);
      currencies.add(fitting.size() == 1 ? fitting.get(0) : firstSymbolFor(codesOf(sign)));
    }
    return currencies;
  }

  public static boolean nameSeveral(List<String> signs) {
    return new HashSet<>(currenciesOf(signs)).size() > 1;
  }

  private static List<String> codesOf(String sign) {
    for (Symbol symbol : SYMBOLS) {
      if (symbol.text.equals(sign)) {
        return symbol.codes;
      }
    }
    return List.of(sign);
  }

  private static String firstSymbolFor(List<String> codes) {
    return Stream.of(SYMBOLS)
        .filter(symbol -> symbol.codes.equals(codes))
        .findFirst()
        .orElseThrow()
        .text;
  }
}
