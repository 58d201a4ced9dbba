package io.tenon.storage.listing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The columns that Hive, Spark and DuckDB move from the rows into {@code key=value} folders. */
public final class FolderValues {
  public static final String HIVE_NULL = "__HIVE_DEFAULT_PARTITION__";

  private FolderValues() {}

  /** The folders' values by key, from the outermost in. Hive's null becomes an empty value. */
  static Map<String, String> of(List<String> folders, String fileName) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String folder : folders) {
      int equals = folder.indexOf('=');
      if (equals > 0) {
        String value = folder.substring(equals + 1);
        String key = unescape(folder.substring(0, equals));
        if (values.put(key, value.equals(HIVE_NULL) ? "" : unescape(value)) != null) {
          throw inTwoFolders(fileName, key);
        }
      }
    }
    return values;
  }

  /**
   * The values around an archive, and then those of a member's folders within it. An archive may
   * hold a folder of the name that it lies in, but none that contradicts it.
   */
  static Map<String, String> ofMember(
      Map<String, String> archiveValues, List<String> folders, String fileName) {
    Map<String, String> values = new LinkedHashMap<>(archiveValues);
    for (Map.Entry<String, String> own : of(folders, fileName).entrySet()) {
      String outer = values.put(own.getKey(), own.getValue());
      if (outer != null && !outer.equals(own.getValue())) {
        throw inTwoFolders(fileName, own.getKey());
      }
    }
    return values;
  }

  private static BadInputException inTwoFolders(String fileName, String key) {
    return BadInputException.about(
        fileName,
        "is in two folders for the column " + Messages.quote(key) + "; rename one of them");
  }

  /** Unlike in a URL, a plus sign stays, and so does a percent sign that starts no escape. */
  private static String unescape(String text) {
    if (!text.contains("%")) {
      return text;
    }
    String escaped = text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
    String value = URLDecoder.decode(escaped, UTF_8);
    // DuckDB escapes the bytes of UTF-8, while for Hive each escape is a character.
    return value.contains("\uFFFD") ? URLDecoder.decode(escaped, ISO_8859_1) : value;
  }

  /** The keys, which all files of an input must share. Files with no bytes do not count. */
  public static List<String> keysOf(List<StoredFile> files) {
    List<StoredFile> filled = files.stream().filter(file -> file.length() > 0).toList();
    for (StoredFile file : filled) {
      if (!file.folderValues().keySet().equals(filled.get(0).folderValues().keySet())) {
        throw new BadInputException(
            file.name(),
            "%s and %s are not in key=value folders with the same keys, so their columns differ; name those folders themselves to read the files without such columns"
                .formatted(filled.get(0).name(), file.name()));
      }
    }
    return filled.isEmpty() ? List.of() : List.copyOf(filled.get(0).folderValues().keySet());
  }
}
