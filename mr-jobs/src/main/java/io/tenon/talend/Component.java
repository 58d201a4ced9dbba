package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.key.codec.TalendDate;
import io.tenon.spec.Column;
import io.tenon.spec.TalendType;
import io.tenon.spec.UsageException;
import io.tenon.text.JavaLiteral;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A node of a job. A setting that cannot be read is an obstacle, and its usual value stands in. */
final class Component {
  private static final Pattern IDENTIFIER =
      Pattern.compile("(?!(?i:null)$)[\\p{L}_$][\\p{L}\\p{N}_$]*");

  /** Stands in for a path that cannot be read. */
  static final String NO_PATH = "?";

  final String name;
  final String kind;
  final Set<String> caveats = new LinkedHashSet<>();
  private final XmlElement node;
  private final Variables context;
  private final Set<String> obstacles;
  private final Map<String, XmlElement> settings = new LinkedHashMap<>();

  Component(XmlElement node, Variables context, Set<String> obstacles) {
    this.node = node;
    this.context = context;
    this.obstacles = obstacles;
    node.children("elementParameter")
        .forEach(setting -> settings.put(setting.attribute("name"), setting));
    kind = node.attribute("componentName");
    name = word("UNIQUE_NAME", "");
    // It becomes a parameter and part of a file's name.
    if (!name.matches("\\w{1,100}")) {
      obstacles.add(
          kind + ", UNIQUE_NAME: " + Messages.quote(name) + " is no name that Talend gives");
    }
  }

  /** Looks at the settings of a link or of the job, which are stored as those of a node are. */
  static boolean hasSetting(XmlElement owner, String name, String value) {
    return owner.children("elementParameter").stream()
        .filter(setting -> setting.attribute("name").equals(name))
        .anyMatch(setting -> setting.attribute("value").equals(value));
  }

  void refuse(String problem) {
    obstacles.add(name + ": " + problem);
  }

  void refuse(String setting, String problem) {
    obstacles.add(name + ", " + setting + ": " + problem);
  }

  void refuseIfOn(String setting, String problem) {
    if (isOn(setting)) {
      refuse(setting, problem);
    }
  }

  /** Says where the result can differ from Talend's. */
  void warn(String difference) {
    caveats.add(name + ": " + difference);
  }

  void warnIfOn(String setting, String difference) {
    if (isOn(setting)) {
      warn(difference);
    }
  }

  /** Warns if any of the columns is concerned, with their names in place of {@code %s}. */
  void warnOfColumns(
      List<SchemaColumn> schema, Predicate<SchemaColumn> concerns, String difference) {
    List<String> names = schema.stream().filter(concerns).map(SchemaColumn::name).toList();
    if (!names.isEmpty()) {
      warn(difference.replace("%s", Messages.list(names)));
    }
  }

  List<String> settingNames() {
    return List.copyOf(settings.keySet());
  }

  boolean has(String setting) {
    return !word(setting, "").isEmpty();
  }

  /** Reads a setting that holds a plain word, not a Java expression. */
  String word(String setting, String usual) {
    XmlElement found = settings.get(setting);
    return found == null || found.attribute("value").isBlank()
        ? usual
        : found.attribute("value").strip();
  }

  boolean isOn(String setting) {
    return word(setting, "").equalsIgnoreCase("true");
  }

  /** Reads a switch whose default is on. */
  boolean isOnOrAbsent(String setting) {
    return isOn(setting) || !has(setting);
  }

  /** Names the setting that one of tFSJoin's sides has for itself, or else the shared one. */
  String ownOrShared(String side, String setting) {
    return has(side + "_" + setting) ? side + "_" + setting : setting;
  }

  Template expression(String setting, String usual) {
    String source = word(setting, "");
    if (source.isEmpty()) {
      return Template.of(usual);
    }
    try {
      return source.equals("\"\"\"") ? Template.of("\"") : context.evaluate(source);
    } catch (IllegalArgumentException e) {
      refuse(setting, String.valueOf(e.getMessage()));
      return Template.of(usual);
    }
  }

  /** Reads a setting that a job file cannot take from a parameter, so its value is fixed now. */
  String constant(String setting, String usual) {
    Template value = expression(setting, usual);
    if (!value.required().isEmpty()) {
      refuse(
          setting,
          "it must be known now, but context."
              + value.required().get(0)
              + " has no saved value that may be used");
      return usual;
    }
    if (!value.parameters().isEmpty()) {
      warn(setting + " keeps the value that the context had at the import");
    }
    return value.text();
  }

  /** A literal path becomes this parameter. */
  Template path(String setting, String parameter) {
    Template path = expression(setting, NO_PATH);
    if (!has(setting) || (path.parameters().isEmpty() && path.text().isEmpty())) {
      refuse(setting, "it names no file");
      return Template.of(NO_PATH);
    }
    boolean hasPassword = Variables.holdsPassword(path.text()) && path.required().isEmpty();
    if (hasPassword || path.parameters().isEmpty()) {
      return Template.parameter(
          parameter, hasPassword ? null : path.text().replaceFirst("^-$", "./-"));
    }
    if (path.parameters().contains(Variables.PROCESS_ID)) {
      warn("Talend has a new pid for each run; give --param pid=...");
    }
    return path;
  }

  /** Reads a setting that is a table. Each row maps the names of the columns to its cells. */
  List<Map<String, String>> table(String setting) {
    List<Map<String, String>> rows = new ArrayList<>();
    XmlElement table = settings.get(setting);
    for (XmlElement cell : table == null ? List.<XmlElement>of() : table.children("elementValue")) {
      if (rows.isEmpty() || rows.get(rows.size() - 1).containsKey(cell.attribute("elementRef"))) {
        rows.add(new HashMap<>());
      }
      rows.get(rows.size() - 1).put(cell.attribute("elementRef"), cell.attribute("value"));
    }
    return rows;
  }

  /** Gives the schema of the first of these connectors that has one. */
  List<SchemaColumn> schema(String... connectors) {
    for (String connector : connectors) {
      for (XmlElement metadata : node.children("metadata")) {
        if (metadata.attribute("connector").equals(connector)
            && !metadata.children("column").isEmpty()) {
          return columns(metadata);
        }
      }
    }
    refuse("schema " + connectors[0], "it has no columns");
    return List.of();
  }

  private List<SchemaColumn> columns(XmlElement metadata) {
    List<SchemaColumn> columns = metadata.children("column").stream().map(this::column).toList();
    Set<String> seen = new HashSet<>();
    for (SchemaColumn column : columns) {
      if (!IDENTIFIER.matcher(column.name()).matches() || !seen.add(column.name())) {
        refuse(
            "schema",
            "the name " + Messages.quote(column.name()) + " is repeated, or none that Java allows");
      }
    }
    return columns;
  }

  private SchemaColumn column(XmlElement column) {
    String label = column.attribute("name");
    String typeName = column.attribute("type");
    TalendType type = TalendType.named(typeName);
    if (type == null) {
      refuse("schema", Messages.quote(label) + " has the unknown type " + Messages.quote(typeName));
      type = TalendType.STRING;
    }
    return new SchemaColumn(
        label,
        type,
        type == TalendType.DATE ? pattern(label, column.attribute("pattern").strip()) : "",
        !column.attribute("nullable").equals("false"),
        !List.of("", "\"\"", "null").contains(column.attribute("defaultValue").strip()),
        type == TalendType.BIG_DECIMAL && column.attribute("precision").matches("\\d+"));
  }

  private String pattern(String column, String source) {
    String pattern = source.isEmpty() ? "" : JavaLiteral.valueOf(source);
    try {
      if (pattern == null || pattern.matches("(?s).*[()\\r\\n].*")) {
        throw new UsageException(
            "its pattern "
                + Messages.quote(source)
                + " is not plain text on one line, without parentheses");
      }
      TalendDate.pinCentury(Column.TALEND_PATTERN + pattern);
      return TalendDate.withoutPrefix(TalendType.DATE.column(column, pattern).pattern());
    } catch (UsageException e) {
      refuse("schema", Messages.quote(column) + ": " + e.getMessage());
      return "";
    }
  }
}
