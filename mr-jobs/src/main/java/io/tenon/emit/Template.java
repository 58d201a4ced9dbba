package io.tenon.emit;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value of a job file: text and parameters. */
public record Template(List<Part> parts) {
  /**
   * @param parameter null for plain text
   * @param text that text, or the parameter's default; null if it has none
   */
  record Part(@Nullable String parameter, @Nullable String text) {
    private Part map(UnaryOperator<String> change) {
      return text == null ? this : new Part(parameter, change.apply(text));
    }
  }

  public static Template of(String text) {
    return new Template(List.of(new Part(null, text)));
  }

  public static Template parameter(String name, @Nullable String byDefault) {
    return new Template(List.of(new Part(name, byDefault)));
  }

  public Template then(Template other) {
    return new Template(Stream.concat(parts.stream(), other.parts.stream()).toList());
  }

  public Template map(UnaryOperator<String> change) {
    return new Template(parts.stream().map(part -> part.map(change)).toList());
  }

  public Template mapLast(UnaryOperator<String> change) {
    List<Part> changed = new ArrayList<>(parts);
    changed.set(parts.size() - 1, parts.get(parts.size() - 1).map(change));
    return new Template(changed);
  }

  public List<String> parameters() {
    return parts.stream().map(Part::parameter).filter(Objects::nonNull).toList();
  }

  /** Names the parameters that have no default. */
  public List<String> required() {
    return parts.stream()
        .filter(part -> part.text() == null)
        .map(Part::parameter)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Fills in the defaults. A parameter that has none is shown by its name. */
  public String text() {
    return parts.stream()
        .map(part -> requireNonNullElse(part.text(), String.valueOf(part.parameter())))
        .collect(Collectors.joining());
  }

  /** Writes it in the syntax that {@link JobFile} reads. */
  String source() {
    StringBuilder source = new StringBuilder();
    StringBuilder plain = new StringBuilder();
    for (Part part : parts) {
      if (part.parameter() == null) {
        plain.append(part.text());
        continue;
      }
      // A dollar right before a parameter would escape it, so it is written as a parameter's
      // default.
      source.append(
          plain.toString().replace("${", "$${").replaceFirst("\\$+\\z", "\\${dollar:-$0}"));
      plain.setLength(0);
      source.append("${").append(part.parameter()).append(defaultOf(part.text())).append('}');
    }
    return source + plain.toString().replace("${", "$${");
  }

  private static String defaultOf(@Nullable String text) {
    if (text == null) {
      return "";
    }
    boolean plain = !text.contains("{") && !text.contains("}") && !text.startsWith("'");
    return ":-" + (plain ? text : "'" + text.replace("'", "''") + "'");
  }
}
