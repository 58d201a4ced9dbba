package io.tenon.key.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The signs that can stand beside an amount: ISO 4217 codes, and symbols for some of them. */
public final class CurrencySigns {
  private static final int CODE_BYTES = 3;

  /**
   * This includes the withdrawn codes of old ledgers. Java's own list differs between its releases,
   * and all tasks must read a value alike.
   */
  private static final String ISO_4217 =
      """
      ADP AED AFA AFN ALL AMD ANG AOA ARS ATS AUD AWG AYM AZM AZN BAM BBD BDT BEF BGL BGN BHD BIF
      BMD BND BOB BOV BRL BSD BTN BWP BYB BYN BYR BZD CAD CDF CHE CHF CHW CLF CLP CNY COP COU CRC
      CSD CUC CUP CVE CYP CZK DEM DJF DKK DOP DZD EEK EGP ERN ESP ETB EUR FIM FJD FKP FRF GBP GEL
      GHC GHS GIP GMD GNF GRD GTQ GWP GYD HKD HNL HRK HTG HUF IDR IEP ILS INR IQD IRR ISK ITL JMD
      JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LTL LUF LVL LYD MAD MDL MGA
      MGF MKD MMK MNT MOP MRO MRU MTL MUR MVR MWK MXN MXV MYR MZM MZN NAD NGN NIO NLG NOK NPR NZD
      OMR PAB PEN PGK PHP PKR PLN PTE PYG QAR ROL RON RSD RUB RUR RWF SAR SBD SCR SDD SDG SEK SGD
      SHP SIT SKK SLE SLL SOS SRD SRG SSP STD STN SVC SYP SZL THB TJS TMM TMT TND TOP TPE TRL TRY
      TTD TWD TZS UAH UGX USD USN USS UYI UYU UYW UZS VEB VED VEF VES VND VUV WST XAD XAF XAG XAU
      XBA XBB XBC XBD XCD XCG XDR XFO XFU XOF XPD XPF XPT XSU XTS XUA XXX YER YUM ZAR ZMK ZMW ZWD
      ZWG ZWL ZWN ZWR
      """;

  private static final BitSet CODES = new BitSet();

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

  private record Symbol(String text, byte[] bytes, byte first, List<String> codes) {}

  static {
    byte[] codes = ISO_4217.getBytes(UTF_8);
    for (int at = 0; at < codes.length; at += CODE_BYTES + 1) {
      CODES.set(pack(codes, at));
    }
  }

  private CurrencySigns() {}

  private static Symbol[] parse(String table) {
    String[] entries = table.split("\\|", -1);
    Symbol[] symbols = new Symbol[entries.length];
    for (int i = 0; i < symbols.length; i++) {
      List<String> words = List.of(entries[i].split(" ", -1));
      byte[] bytes = words.get(0).getBytes(UTF_8);
      symbols[i] = new Symbol(words.get(0), bytes, bytes[0], words.subList(1, words.size()));
    }
    return symbols;
  }

  static List<String> symbols() {
    return Stream.of(SYMBOLS).map(Symbol::text).toList();
  }

  /** Whether the three bytes from here on are a code. */
  public static boolean isCode(byte[] text, int at, int end) {
    boolean capitals = at + CODE_BYTES <= end;
    for (int i = at; capitals && i < at + CODE_BYTES; i++) {
      capitals = text[i] >= 'A' && text[i] <= 'Z';
    }
    return capitals && CODES.get(pack(text, at));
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
      if (at >= text.from()
          && bytes[at] == symbol.first
          && Swar.startsWith(bytes, at, text.to(), symbol.bytes)) {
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
