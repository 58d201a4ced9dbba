package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A node of a job. A setting that cannot be read is an obstacle, and its usual value stands in. */
final class Component {
  final String name;
  final ComponentKind kind;
  final Variables context;
  final Set<Caveat> caveats = new LinkedHashSet<>();
  private final XmlElement node;
  private final Obstacles obstacles;
  private final Map<String, XmlElement> settings = new LinkedHashMap<>();

  Component(XmlElement node, Variables context, Obstacles obstacles) {
    this.node = node;
    this.context = context;
    this.obstacles = obstacles;
    node.children("elementParameter")
        .forEach(setting -> settings.put(setting.attribute("name"), setting));
    kind = ComponentKind.named(node.attribute("componentName"));
    name = word("UNIQUE_NAME", "");
    // It becomes a parameter and part of a file's name.
    if (!name.matches("\\w{1,100}")) {
      obstacles.refuseJob(
          "%s, UNIQUE_NAME: %s is no name that Talend gives"
              .formatted(node.attribute("componentName"), Messages.quote(name)));
    }
  }

  /** Looks at the settings of a link or of the job, which are stored as those of a node are. */
  static boolean hasSetting(XmlElement owner, String name, String value) {
    return owner.children("elementParameter").stream()
        .filter(setting -> setting.attribute("name").equals(name))
        .anyMatch(setting -> setting.attribute("value").equals(value));
  }

  void refuse(String problem) {
    obstacles.refuse(Outlet.mainOf(this), name + ": " + problem);
  }

  void refuse(String setting, String problem) {
    refuse(Outlet.mainOf(this), setting, problem);
  }

  /** Refuses one output, which leaves the others to a partial import. */
  void refuse(Outlet outlet, String setting, String problem) {
    obstacles.refuse(outlet, name + ", " + setting + ": " + problem);
  }

  /** Refuses a setting or link, but leaves the component to a partial import. */
  void omit(String setting, String problem) {
    obstacles.omit(name + ", " + setting + ": " + problem);
  }

  void refuseKind() {
    String label = node.attribute("componentName");
    refuse(
        switch (label) {
          case "tFSPartitionFile" ->
              "tFSPartitionFile's settings are not documented; write a tenon partition from its "
                  + Messages.list(List.copyOf(settings.keySet()));
          case "tContextLoad" ->
              "tContextLoad cannot be imported; deactivate it and its input, and give the values"
                  + " with --param";
          default -> Messages.quote(label) + " is no component that Tenon has";
        });
  }

  /**
   * Gives the translation of a setting. If there is none, it is refused, and gives the fallback.
   */
  <T> T translate(String setting, Supplier<T> translation, T fallback) {
    try {
      return translation.get();
    } catch (Untranslatable e) {
      refuse(setting, e.problem());
      return fallback;
    }
  }

  void refuseIfOn(String setting, String problem) {
    if (isOn(setting)) {
      refuse(setting, problem);
    }
  }

  /** Says where the result's rows can differ from Talend's. */
  void warn(String difference) {
    note(Caveat.Concern.ROWS, difference);
  }

  void warnOfValue(String difference) {
    note(Caveat.Concern.VALUES, difference);
  }

  void remark(String difference) {
    note(Caveat.Concern.DETAILS, difference);
  }

  void remarkOnTuning(String setting, String option) {
    remark(setting + " is not carried over, since Tenon tunes itself; to set it, give " + option);
  }

  void explainFile(String explanation) {
    note(Caveat.Concern.FILES, explanation);
  }

  private void note(Caveat.Concern concern, String text) {
    caveats.add(new Caveat(concern, name + ": " + text));
  }

  void noteIfOn(Caveat.Concern concern, String setting, String difference) {
    if (isOn(setting)) {
      note(concern, difference);
    }
  }

  /** Warns if any of the columns is concerned, with their names in place of {@code %s}. */
  void warnOfColumns(
      Caveat.Concern concern,
      List<SchemaColumn> schema,
      Predicate<SchemaColumn> concerns,
      String difference) {
    List<String> names = schema.stream().filter(concerns).map(SchemaColumn::name).toList();
    if (!names.isEmpty()) {
      note(concern, difference.replace("%s", Messages.list(names)));
    }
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

  /** Whether it is an input that stops at a bad row. */
  boolean isStrictInput() {
    return kind.rejectsBadRows() && isOn("DIE_ON_ERROR");
  }

  /** Names the setting that one of tFSJoin's sides has for itself, or else the shared one. */
  String ownOrShared(String side, String setting) {
    return has(side + "_" + setting) ? side + "_" + setting : setting;
  }

  Template expression(String setting, String usual) {
    return translate(setting, () -> evaluate(setting, usual), Template.of(usual));
  }

  private Template evaluate(String setting, String usual) {
    String source = word(setting, "");
    if (source.isEmpty()) {
      return Template.of(usual);
    }
    return source.equals("\"\"\"") ? Template.of("\"") : context.evaluate(source).text();
  }

  /** Reads a setting that a job file cannot take from a parameter, so its value is fixed now. */
  String constant(String setting, String usual) {
    return translate(setting, () -> fix(evaluate(setting, usual), setting), usual);
  }

  /** Gives the value that a template has now. {@code what} names it for the user. */
  String fix(Template value, String what) {
    if (!value.required().isEmpty()) {
      String variable = value.required().get(0);
      throw new Untranslatable(
          "a job file cannot take this from a parameter, and context."
              + variable
              + (context.looksSecret(variable)
                  ? " looks like a secret, so its value is not copied"
                  : " has no value until the job runs"));
    }
    if (!value.parameters().isEmpty()) {
      warn(what + " keeps the value that the context had at the import");
    }
    return value.text();
  }

  /**
   * A literal path becomes the default of this parameter. A path that is unknown, or that holds a
   * password, becomes the parameter without a default.
   */
  Template path(String setting, String parameter) {
    Template path;
    try {
      path = evaluate(setting, "");
      if (path.parameters().isEmpty() && path.text().isEmpty()) {
        throw new Untranslatable("it names no file");
      }
    } catch (Untranslatable e) {
      omit(setting, e.problem());
      explainFile("give its " + setting + " as --param " + parameter + "=FILE");
      return Template.parameter(parameter, null);
    }
    boolean hasPassword = Variables.holdsPassword(path);
    if (hasPassword || path.parameters().isEmpty()) {
      return Template.parameter(
          parameter, hasPassword ? null : path.text().replaceFirst("^-$", "./-"));
    }
    if (path.parameters().contains(Variables.PROCESS_ID)) {
      remark("Talend has a new pid for each run; give --param pid=...");
    }
    return path;
  }

  /** Gives the files that it writes in Talend, as far as they are known without Java. */
  List<Template> writtenFiles() {
    List<Template> files = new ArrayList<>();
    if (kind.isOutput()
        || kind == ComponentKind.FILE_SCALE_JOIN
        || node.attribute("componentName").contains("Output")) {
      for (String setting : List.of("FILENAME", "OUTPUT_FILENAME", "REJECT_FILENAME")) {
        try {
          if (has(setting)) {
            files.add(evaluate(setting, ""));
          }
        } catch (Untranslatable ignored) {
          // A path that only Java knows cannot be compared with another.
        }
      }
    }
    return files;
  }

  /** Whether its rows come from a file, even if it is of a kind that cannot be imported. */
  boolean readsFile() {
    return kind.takesNoRows() || node.attribute("componentName").startsWith("tFileInput");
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

  /** Gives the element that holds a tMap's tables, if it has one. */
  List<XmlElement> mapperData() {
    return node.children("nodeData");
  }

  Schemas schemas() {
    return new Schemas(this, node.children("metadata"));
  }

  /** Gives the schema of the first of these connectors that has one. */
  List<SchemaColumn> schema(String... connectors) {
    return schemas().ofConnector(connectors);
  }
}
