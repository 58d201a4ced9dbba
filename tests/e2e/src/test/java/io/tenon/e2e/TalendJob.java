package io.tenon.e2e;

import static java.util.Objects.requireNonNullElse;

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
    body.append("<node componentName=\"%s\">".formatted(name.replaceFirst("_\\d+$", "")))
        .append(setting("UNIQUE_NAME=" + name));
    Stream.of(settings).map(TalendJob::setting).forEach(body::append);
    for (String schema : ("FLOW=" + schemas).split(";", -1)) {
      String[] parts = schema.split("=", 2);
      body.append("<metadata connector=\"%s\">".formatted(parts[0]));
      Pattern.compile("(\\w+)(?::(\\w+))?(?:\\((.*?)\\))?(!)?")
          .matcher(parts[1])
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
    body.append("</node>\n");
    return this;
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
            "<elementValue elementRef=\"%s\" value=\"%s\"/>".formatted(head[i + 1], cells[i]));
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
    boolean lookup = connector.equals("LOOKUP");
    body.append(
        "<connection connectorName=\"%s\" lineStyle=\"%d\" label=\"row\" source=\"%s\" target=\"%s\"/>\n"
            .formatted(lookup ? "FLOW" : connector, lookup ? 8 : 0, source, target));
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
