package io.tenon.pig;

import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.spec.KeyType;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * What the loaders of a script tell its storers and each other, since a Pig schema cannot carry it.
 */
final class ScriptMemory {
  private static final String AMBIGUOUS = "\0";

  private ScriptMemory() {}

  private static Properties memory() {
    return UDFContext.getUDFContext().getUDFProperties(ScriptMemory.class);
  }

  static void remember(Source source) {
    List<String> names = source.input().columns().names();
    List<String> aliases = Fields.aliases(names);
    for (int i = 0; i < names.size(); i++) {
      memory()
          .merge(
              "name of " + aliases.get(i),
              names.get(i),
              (known, other) -> known.equals(other) ? known : AMBIGUOUS);
    }
    FunctionOptions.JoinSide join = source.options().join();
    String delimiter = source.input().delimiter();
    if (source.options().keyed() && delimiter != null) {
      memory()
          .setProperty(join != null && join.right() ? "right delimiter" : "delimiter", delimiter);
      if (join == null || !join.right()) {
        memory().setProperty("unquoted", Boolean.toString(source.input().isUnquoted()));
      }
    }
    boolean guessedPositions =
        !source.input().columns().named()
            && source.input().options().header() == null
            && !source.input().files().isEmpty();
    for (String name : names) {
      memory()
          .merge(
              "position " + name,
              Boolean.toString(guessedPositions),
              (known, other) -> known.equals(other) ? known : "false");
    }
    if (join != null) {
      requireOneType(join, source.key());
    }
  }

  /** A schema on one side only would give the same key two encodings, and nothing would match. */
  private static void requireOneType(FunctionOptions.JoinSide join, Key key) {
    String types =
        key.parts().stream()
            .map(
                part ->
                    part.format().fallback() == ValueFormat.Fallback.REFUSED
                        ? part.format().type()
                        : KeyType.TEXT)
            .map(ListSyntax::spelling)
            .collect(Collectors.joining(","));
    memory().setProperty(join.keys() + " " + join.right(), types);
    String other = memory().getProperty(join.keys() + " " + !join.right(), types);
    if (!other.equals(types)) {
      throw new UsageException(
          "the schemas make the join keys "
              + other
              + " on one side and "
              + types
              + " on the other; give each key its type in --on");
    }
  }

  /** Pig has a loader look at its files several times. */
  static void noticeOnce(String notice) {
    if (memory().setProperty(notice, "") == null) {
      LoggerFactory.getLogger(DelimitedLoader.class).warn(Messages.visible(notice));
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
