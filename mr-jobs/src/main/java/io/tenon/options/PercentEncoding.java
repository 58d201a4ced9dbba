package io.tenon.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.spec.UsageException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Gets arguments unharmed through Oozie and Pig, which trim them, expand variables in them and take
 * quotes off. A first word says that the others are in URL encoding.
 */
public final class PercentEncoding {
  private static final String MARKER = "--percent-encoded";

  private PercentEncoding() {}

  /** Leaves the words as they are if none has a character that matches {@code unsafe}. */
  public static List<String> encode(List<String> words, Pattern unsafe) {
    if (words.stream().noneMatch(word -> unsafe.matcher(word).find())) {
      return words;
    }
    Pattern encoded = Pattern.compile("[%+]|" + unsafe.pattern());
    HexFormat hex = HexFormat.of().withPrefix("%").withUpperCase();
    List<String> all = new ArrayList<>(List.of(MARKER));
    for (String word : words) {
      all.add(
          encoded.matcher(word).replaceAll(match -> hex.formatHex(match.group().getBytes(UTF_8))));
    }
    return all;
  }

  public static List<String> decode(List<String> words) {
    if (words.isEmpty() || !words.get(0).equals(MARKER)) {
      return words;
    }
    try {
      return words.stream().skip(1).map(word -> URLDecoder.decode(word, UTF_8)).toList();
    } catch (IllegalArgumentException e) {
      throw new UsageException(MARKER + ": " + e.getMessage());
    }
  }
}
