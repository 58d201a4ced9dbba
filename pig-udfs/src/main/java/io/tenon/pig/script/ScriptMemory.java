package io.tenon.pig.script;

import io.tenon.columns.Side;
import io.tenon.format.OutputDialect;
import io.tenon.input.Input;
import io.tenon.pig.relation.FieldOrigin;
import io.tenon.pig.relation.Fields;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.relation.Load;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * What the loaders of a script tell its storers and each other, since a Pig schema cannot carry it.
 */
public final class ScriptMemory {
  private static final String COLUMNS = "\0columns of ";

  private static final String PACKED = "\0packed aliases of ";
  private static final String LOCATION = "\0location of ";
  private static final String BAD_ROWS = "\0bad rows of ";
  private static final String ONLY_A_POSITION = "position ";
  private static final String LEFT_DELIMITER = "delimiter";
  private static final String LEFT_UNQUOTED = "unquoted";
  private static final String RIGHT_DELIMITER = "right delimiter";

  /** What one LOAD has found out about its columns and their text. */
  private record Header(
      List<String> names,
      List<FieldOrigin> origins,
      List<String> nulls,
      @Nullable String delimiter,
      boolean unquoted)
      implements Serializable {}

  /** A column of a LOAD. */
  private record Loaded(String name, FieldOrigin origin) {}

  private ScriptMemory() {}

  private static Properties memory() {
    return UDFContext.getUDFContext().getUDFProperties(ScriptMemory.class);
  }

  /** {@code badRows} is the loader's folder for bad rows, if it has one. */
  public static void rememberLoad(Load load, @Nullable String badRows) {
    memory().setProperty(LOCATION + load.id(), load.location());
    if (badRows != null) {
      memory().setProperty(BAD_ROWS + load.id(), badRows);
      ScriptReport.addBadRowFolder(badRows);
    }
  }

  /** What the script loads, and then its folders for bad rows. */
  static List<String> locations() {
    return Stream.concat(byLoad(LOCATION).values().stream(), badRowFolders().values().stream())
        .toList();
  }

  /** The loaders' folders for bad rows, by the id of their LOAD. */
  public static Map<String, String> badRowFolders() {
    return byLoad(BAD_ROWS);
  }

  private static Map<String, String> byLoad(String prefix) {
    return memory().stringPropertyNames().stream()
        .filter(name -> name.startsWith(prefix))
        .collect(Collectors.toMap(name -> name.substring(prefix.length()), memory()::getProperty));
  }

  public static void rememberColumns(Load load, Input input, FunctionOptions.Loader options)
      throws IOException {
    FunctionOptions.Keying keying = options.keying();
    List<String> names = input.columns().names();
    String delimiter = input.source().delimiter();
    boolean unquoted = input.source().isUnquoted();
    List<FieldOrigin> origins =
        IntStream.range(0, names.size())
            .mapToObj(column -> FieldOrigin.of(input, column, options))
            .toList();
    Header header = new Header(names, origins, input.options().nulls(), delimiter, unquoted);
    memory().setProperty(COLUMNS + load.id(), ObjectSerializer.serialize(header));
    if (keying.keyed() && delimiter != null) {
      if (keying.side() == Side.RIGHT) {
        memory().putIfAbsent(RIGHT_DELIMITER, delimiter);
      } else {
        memory().putIfAbsent(LEFT_DELIMITER, delimiter);
        memory().putIfAbsent(LEFT_UNQUOTED, Boolean.toString(unquoted));
      }
    }
    boolean guessedPositions =
        !input.columns().named() && input.options().header() == null && !input.files().isEmpty();
    for (String name : names) {
      boolean agreed =
          guessedPositions && !"false".equals(memory().getProperty(ONLY_A_POSITION + name));
      memory().setProperty(ONLY_A_POSITION + name, Boolean.toString(agreed));
    }
  }

  public static void rememberPacked(Load load, List<String> names) {
    memory().setProperty(PACKED + load.id(), String.join(",", Fields.aliases(names)));
  }

  /** The aliases that the columns in a LOAD's packed rows would have had as fields. */
  public static List<String> packedAliases(String loadId) {
    String aliases = memory().getProperty(PACKED + loadId);
    if (aliases == null) {
      throw new UsageException(
          "DelimitedStorer can store rows that were loaded with --packed only in the script that"
              + " has loaded them");
    }
    return aliases.isEmpty() ? List.of() : List.of(aliases.split(",", -1));
  }

  private static Map<String, Header> headers() throws IOException {
    Map<String, Header> headers = new HashMap<>();
    for (Map.Entry<String, String> load : byLoad(COLUMNS).entrySet()) {
      headers.put(load.getKey(), (Header) ObjectSerializer.deserialize(load.getValue()));
    }
    return headers;
  }

  /**
   * For each alias of one relation, the columns that loaders turned into it. Different names can
   * give one alias, so the loader with this id counts, or else those that have all these aliases.
   */
  private static List<List<Loaded>> columnsOf(List<String> aliases, @Nullable String loadId)
      throws IOException {
    Map<String, Header> headers = headers();
    List<Map<String, Loaded>> loads = new ArrayList<>();
    for (Header header :
        headers.containsKey(loadId) ? List.of(headers.get(loadId)) : headers.values()) {
      List<String> own = Fields.aliases(header.names());
      loads.add(
          IntStream.range(0, own.size())
              .boxed()
              .collect(
                  Collectors.toMap(
                      own::get, i -> new Loaded(header.names().get(i), header.origins().get(i)))));
    }
    List<Map<String, Loaded>> whole =
        loads.stream().filter(load -> load.keySet().containsAll(aliases)).toList();
    List<Map<String, Loaded>> likely = whole.isEmpty() ? loads : whole;
    return aliases.stream()
        .map(alias -> likely.stream().flatMap(load -> Stream.ofNullable(load.get(alias))).toList())
        .toList();
  }

  /** The header names for one relation. An alias stays unless its loaders agree on its name. */
  public static List<String> namesOf(List<String> aliases, @Nullable String loadId)
      throws IOException {
    List<String> names = new ArrayList<>();
    for (List<Loaded> columns : columnsOf(aliases, loadId)) {
      List<String> own = columns.stream().map(Loaded::name).distinct().toList();
      names.add(own.size() == 1 ? own.get(0) : aliases.get(names.size()));
    }
    return names;
  }

  /**
   * What the loaders agree on about each field of one relation. A new alias may have the text of
   * any loader. In a script without loaders, nothing is known.
   */
  public static List<Optional<FieldOrigin>> originsOf(List<String> aliases, @Nullable String loadId)
      throws IOException {
    Optional<FieldOrigin> any =
        headers().values().stream()
            .flatMap(header -> header.origins().stream())
            .reduce(FieldOrigin::or)
            .map(FieldOrigin::withoutType);
    return columnsOf(aliases, loadId).stream()
        .map(columns -> columns.stream().map(Loaded::origin).reduce(FieldOrigin::or).or(() -> any))
        .toList();
  }

  /**
   * The loaders' {@code --null} spellings. A stored value does not say which loader it is from, so
   * they must agree.
   */
  public static List<String> nulls() throws IOException {
    List<List<String>> nulls = headers().values().stream().map(Header::nulls).distinct().toList();
    if (nulls.size() > 1) {
      throw new UsageException(
          "DelimitedStorer takes --out-null only if all loaders have the same --null");
    }
    return nulls.isEmpty() ? List.of() : nulls.get(0);
  }

  /** Whether a column has this name only because its loader found no header. */
  public static boolean isOnlyAPosition(String name) {
    return Boolean.parseBoolean(
        memory().getProperty(ONLY_A_POSITION + name.replaceFirst("(_right)+$", "")));
  }

  /**
   * The dialect of a keyed relation. If its rows are those of one side of a join, as rejects are,
   * it is that side's loader's. Else it is that of the first input that was loaded with keys.
   */
  public static OutputDialect dialect(WriteSpec options, @Nullable String onlySide)
      throws IOException {
    Header own = headers().get(onlySide);
    return own != null
        ? OutputDialect.of(options, own.delimiter(), own.unquoted())
        : OutputDialect.of(
            options,
            memory().getProperty(LEFT_DELIMITER, memory().getProperty(RIGHT_DELIMITER)),
            Boolean.parseBoolean(memory().getProperty(LEFT_UNQUOTED)));
  }
}
