package io.tenon.pig;

import io.tenon.columns.Side;
import io.tenon.input.Input;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * What the loaders of a script tell its storers and each other, since a Pig schema cannot carry it.
 */
final class ScriptMemory {
  private static final String AMBIGUOUS = "\0";

  private static final String LOCATION = "\0location of ";
  private static final String BAD_ROWS = "\0bad rows of ";

  private ScriptMemory() {}

  private static Properties memory() {
    return UDFContext.getUDFContext().getUDFProperties(ScriptMemory.class);
  }

  /** {@code badRows} is its folder for them, if it has one. */
  static void rememberLoad(Load load, @Nullable String badRows) {
    memory().setProperty(LOCATION + load.id(), load.location());
    if (badRows != null) {
      memory().setProperty(BAD_ROWS + load.id(), badRows);
      ScriptReport.addBadRowFolder(badRows);
    }
  }

  static Collection<String> locations() {
    return byLoad(LOCATION).values();
  }

  /** By the id of their LOAD. */
  static Map<String, String> badRowFolders() {
    return byLoad(BAD_ROWS);
  }

  private static Map<String, String> byLoad(String prefix) {
    return memory().stringPropertyNames().stream()
        .filter(name -> name.startsWith(prefix))
        .collect(Collectors.toMap(name -> name.substring(prefix.length()), memory()::getProperty));
  }

  static void remember(Input input, FunctionOptions.Keying keying) {
    List<String> names = input.columns().names();
    List<String> aliases = Fields.aliases(names);
    for (int i = 0; i < names.size(); i++) {
      memory()
          .merge(
              "name of " + aliases.get(i),
              names.get(i),
              (known, other) -> known.equals(other) ? known : AMBIGUOUS);
    }
    String delimiter = input.delimiter();
    if (keying.keyed() && delimiter != null) {
      memory()
          .putIfAbsent(keying.side() == Side.RIGHT ? "right delimiter" : "delimiter", delimiter);
      if (keying.side() == Side.LEFT) {
        memory().putIfAbsent("unquoted", Boolean.toString(input.isUnquoted()));
      }
    }
    boolean guessedPositions =
        !input.columns().named() && input.options().header() == null && !input.files().isEmpty();
    for (String name : names) {
      memory()
          .merge(
              "position " + name,
              Boolean.toString(guessedPositions),
              (known, other) -> known.equals(other) ? known : "false");
    }
  }

  /** The header name that a loader turned into this alias. */
  static String nameOf(String alias) {
    String name = memory().getProperty("name of " + alias, alias);
    return name.equals(AMBIGUOUS) ? alias : name;
  }

  /** Whether a column has this name only because its loader found no header. */
  static boolean isOnlyAPosition(String name) {
    return Boolean.parseBoolean(
        memory().getProperty("position " + name.replaceFirst("(_right)+$", "")));
  }

  /** Whether the input that {@link #delimiter} is from has {@code --quote none}. */
  static boolean isUnquoted() {
    return Boolean.parseBoolean(memory().getProperty("unquoted"));
  }

  /** The delimiter of the first input that was loaded with keys. */
  static @Nullable String delimiter() {
    return memory().getProperty("delimiter", memory().getProperty("right delimiter"));
  }
}
