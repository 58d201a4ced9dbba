package io.tenon.e2e;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds the XML of a Talend job. */
final class TalendJob {
  private final StringBuilder body = new StringBuilder();

  /** Each variable is {@code name:Type=value}. */
  TalendJob context(String name, String... variables) {
    body.append("<context name=\"%s\">".formatted(name));
    for (String variable : variables) {
      String[] parts = variable.split("[:=]", 3);
      body.append(
          "<contextParameter name=\"%s\" type=\"id_%s\" value=\"%s\"/>"
              .formatted(parts[0], parts[1], escape(parts[2])));
    }
    body.append("</context>\n");
    return this;
  }

  /**
   * The kind is the name without its number.
   *
   * @param schemas {@code id:Integer! name day:Date(dd/MM/yy)}, where {@code !} forbids null; after
   *     {@code ;CONNECTOR=} comes another
   * @param settings {@code NAME=source}, or a table as {@code NAME[A B]=a b, c d}
   */
  TalendJob node(String name, String schemas, String... settings) {
    open(name, settings);
    for (String schema : ("FLOW=" + schemas).split(";", -1)) {
      String[] parts = schema.split("=", 2);
      metadata(parts[0], name, parts[1]);
    }
    body.append("</node>\n");
    return this;
  }

  /**
   * A table of a tMap.
   *
   * @param head its name, and then attributes such as {@code innerJoin=true}
   * @param entries each is a column, or {@code column=expression}. {@code ?} starts the filter
   */
  record Table(String element, String head, List<String> entries) {}

  static Table inputTable(String head, String... entries) {
    return new Table("inputTables", head, List.of(entries));
  }

  static Table variables(String... entries) {
    return new Table("varTables", "Var", List.of(entries));
  }

  /** Its columns are written as in a schema. */
  static Table outputTable(String head, String... entries) {
    return new Table("outputTables", head, List.of(entries));
  }

  TalendJob map(String name, Table... tables) {
    open(name);
    StringBuilder data = new StringBuilder("<nodeData>");
    for (Table table : tables) {
      String[] head = table.head().split(" ", -1);
      StringBuilder entries = new StringBuilder();
      StringJoiner schema = new StringJoiner(" ");
      data.append("<%s name=\"%s\"".formatted(table.element(), head[0]));
      Stream.of(head).skip(1).forEach(pair -> data.append(" " + pair.replace("=", "=\"") + "\""));
      for (String entry : table.entries()) {
        String[] parts = (entry + (entry.contains("=") ? " " : "=")).split("=", 2);
        if (entry.startsWith("?")) {
          data.append(" activateExpressionFilter=\"true\"")
              .append(" expressionFilter=\"%s\"".formatted(escape(entry.substring(1))));
        } else {
          schema.add(parts[0]);
          entries.append(
              "<mapperTableEntries name=\"%s\" expression=\"%s\"/>"
                  .formatted(parts[0].replaceFirst("\\W.*", ""), escape(parts[1])));
        }
      }
      data.append(">%s</%s>".formatted(entries, table.element()));
      if (table.element().equals("outputTables")) {
        metadata("FLOW", head[0], schema.toString());
      }
    }
    body.append(data).append("</nodeData></node>\n");
    return this;
  }

  private void open(String name, String... settings) {
    body.append("<node componentName=\"%s\">".formatted(name.replaceFirst("_\\d+$", "")))
        .append(setting("UNIQUE_NAME=" + name));
    Stream.of(settings).map(TalendJob::setting).forEach(body::append);
  }

  private void metadata(String connector, String name, String columns) {
    body.append("<metadata connector=\"%s\" name=\"%s\">".formatted(connector, name));
    Pattern.compile("(\\w+)(?::(\\w+))?(?:\\((.*?)\\))?(!)?")
        .matcher(columns)
        .results()
        .forEach(
            column ->
                body.append(
                    "<column name=\"%s\" type=\"id_%s\" pattern=\"%s\" nullable=\"%s\"/>"
                        .formatted(
                            column.group(1),
                            requireNonNullElse(column.group(2), "String"),
                            column.group(3) == null ? "" : escape('"' + column.group(3) + '"'),
                            column.group(4) == null)));
    body.append("</metadata>");
  }

  private static String setting(String text) {
    String[] parts = text.split("=", 2);
    String[] head = parts[0].split("[\\[\\] ]", -1);
    if (head.length == 1) {
      return "<elementParameter name=\"%s\" value=\"%s\"/>".formatted(parts[0], escape(parts[1]));
    }
    StringBuilder table = new StringBuilder("<elementParameter name=\"" + head[0] + "\">");
    for (String row : parts[1].split(", ", -1)) {
      String[] cells = row.split(" ", -1);
      for (int i = 0; i < cells.length; i++) {
        table.append(
            "<elementValue elementRef=\"%s\" value=\"%s\"/>"
                .formatted(head[i + 1], escape(cells[i])));
      }
    }
    return table + "</elementParameter>";
  }

  /** Main rows, from each component to the next. */
  TalendJob flow(String... names) {
    for (int i = 1; i < names.length; i++) {
      link(names[i - 1], "FLOW", names[i]);
    }
    return this;
  }

  /** {@code LOOKUP} stands for the flow that is drawn as one. */
  TalendJob link(String source, String connector, String target) {
    return link(source, connector, target, "row");
  }

  TalendJob link(String source, String connector, String target, String label) {
    boolean lookup = connector.equals("LOOKUP");
    body.append(
        "<connection connectorName=\"%s\" lineStyle=\"%d\" label=\"%s\" source=\"%s\" target=\"%s\"/>\n"
            .formatted(lookup ? "FLOW" : connector, lookup ? 8 : 0, label, source, target));
    return this;
  }

  TalendJob merge(String source, int order, String target) {
    body.append(
        "<connection connectorName=\"FLOW\" lineStyle=\"10\" mergeOrder=\"%d\" source=\"%s\" target=\"%s\"/>\n"
            .formatted(order, source, target));
    return this;
  }

  String xml() {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        + "<talendfile:ProcessType defaultContext=\"Default\""
        + " xmlns:talendfile=\"platform:/resource/org.talend.model/model/TalendFile.xsd\">\n"
        + body
        + "</talendfile:ProcessType>\n";
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("\"", "&quot;")
        .replace("\n", "&#10;");
  }
}
