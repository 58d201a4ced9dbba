package io.tenon.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.Columns;
import io.tenon.key.codec.TextCodec;
import io.tenon.spec.BadInputException;
import io.tenon.spec.UsageException;
import io.tenon.storage.listing.FolderValues;
import io.tenon.text.Messages;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Encodes values for the names of files and folders, so that no two share one, even on a disk that
 * ignores case and Unicode composition.
 */
public final class ValueNames {
  private static final int MAX_NAME_BYTES = 255;
  private static final HexFormat PERCENT = HexFormat.of().withPrefix("%").withUpperCase();

  /** Readers of Hive's layout take these for null. */
  private static final Set<String> NULL_MARKERS = Set.of(fold(FolderValues.HIVE_NULL), "null");

  private ValueNames() {}

  /**
   * {@code EU_2024}, to follow a file's stem. With no extension after it, a dot would start one.
   */
  static List<String> labels(Parts.Valued parts, boolean hasExtension) {
    String plain = "- +@" + (parts.columns().size() > 1 ? "" : "_") + (hasExtension ? "." : "");
    return encode(parts, plain, Set.of()).stream().map(names -> String.join("_", names)).toList();
  }

  /** {@code region=EU} and {@code year=2024}, from the outermost folder in. */
  static List<List<String>> folders(Parts.Valued parts) {
    if (parts.columns().stream().map(Columns::fold).distinct().count() < parts.columns().size()) {
      throw new UsageException(
          "--by names a column twice, and each needs a folder name of its own");
    }
    List<List<String>> folders = encode(parts, "- +@_.", NULL_MARKERS);
    for (List<String> names : folders) {
      for (int column = 0; column < names.size(); column++) {
        String value = names.get(column).isEmpty() ? FolderValues.HIVE_NULL : names.get(column);
        names.set(column, requireShort(keyOf(parts.columns().get(column)) + value));
      }
    }
    return folders;
  }

  /** What the folders of a column start with. A first dot would hide them. */
  static String keyOf(String column) {
    return escape(column, "- +@_.", column.startsWith(".") ? 1 : 0) + "=";
  }

  private static List<List<String>> encode(Parts.Valued parts, String plain, Set<String> reserved) {
    List<List<String>> encoded = new ArrayList<>();
    parts.values().forEach(values -> encoded.add(new ArrayList<>(values)));
    for (int column = 0; column < parts.columns().size(); column++) {
      Map<String, String> names = new HashMap<>();
      Set<String> taken = new HashSet<>(reserved);
      for (List<String> values : encoded) {
        taken.add(fold(lastResort(values.get(column))));
      }
      for (List<String> values : encoded) {
        values.set(
            column,
            names.computeIfAbsent(values.get(column), value -> unusedName(value, plain, taken)));
      }
    }
    return encoded;
  }

  /** Escapes every byte, so no other value's name can equal it, whatever a disk ignores. */
  private static String lastResort(String value) {
    return PERCENT.formatHex(value.getBytes(UTF_8));
  }

  private static String unusedName(String value, String plain, Set<String> taken) {
    for (int extra = 0; ; extra++) {
      String name = escape(value, plain, extra);
      if (name.equals(lastResort(value)) || taken.add(fold(name))) {
        return name;
      }
    }
  }

  /**
   * Escapes what is unsafe, and {@code extra} more characters. Those are ASCII if they can be,
   * since Hive and Spark misread the escapes of any other.
   */
  private static String escape(String value, String plain, int extra) {
    int[] points = value.codePoints().toArray();
    String[] pieces = new String[points.length];
    int left = extra;
    for (boolean ascii : new boolean[] {true, false}) {
      for (int i = 0; i < points.length; i++) {
        if (points[i] < 0x80 == ascii) {
          String piece = Character.toString(points[i]);
          // Windows drops a last dot or space.
          boolean safe =
              ascii
                  ? Character.isLetterOrDigit(points[i])
                      || (plain.contains(piece) && (i < points.length - 1 || !". ".contains(piece)))
                  : Messages.visible(piece).equals(piece);
          pieces[i] = safe && left-- <= 0 ? piece : PERCENT.formatHex(piece.getBytes(UTF_8));
        }
      }
    }
    return String.join("", pieces);
  }

  private static String fold(String name) {
    return TextCodec.fold(Normalizer.normalize(name, Normalizer.Form.NFD))
        .replaceAll("\\p{Cf}", "");
  }

  /** Returns the name, or a value for one, if a disk can hold it. */
  public static String requireShort(String name) {
    if (name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
      throw new BadInputException(
          "%s is too long for the name of a part, which may have %d bytes; use --parts N, which hashes the values"
              .formatted(Messages.quote(name), MAX_NAME_BYTES));
    }
    return name;
  }
}
