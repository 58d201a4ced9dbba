package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.spec.UsageException;
import io.tenon.text.JavaLiteral;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The variables of one of a job's contexts, and the Java expressions that use them. */
final class Variables {
  static final String PROCESS_ID = "pid";

  private static final Pattern OPERAND =
      Pattern.compile(
          "\\s*(?:(?<literal>"
              + JavaLiteral.SYNTAX
              + ")|(?<number>0|-?[1-9]\\d*)|context\\.(?<variable>\\w+)|(?<known>jobName|pid))\\s*(?<plus>\\+)?");
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i)passw|passphrase|pwd|secret|token|credential|(api|access|private)_?key|(^|_)pass$");
  private static final Pattern SECRET_IN_URL =
      Pattern.compile("(?i)://[^/@:]*:[^@]*@|[?&;]\\w*(passw|pwd|secret|token|key|sig)\\w*=");
  private static final Set<String> TEXT_TYPES =
      Set.of("id_String", "id_File", "id_Directory", "id_Password", "");
  private static final Set<String> WHOLE_TYPES =
      Set.of("id_Integer", "id_Long", "id_Short", "id_Character");

  private record Operand(Template value, boolean isString) {}

  private final String jobName;
  private final boolean loadedAtRunTime;
  private final Map<String, XmlElement> variables = new HashMap<>();

  /** {@code chosen} is null for the job's default. */
  Variables(String jobName, XmlElement job, @Nullable String chosen) {
    this.jobName = jobName;
    loadedAtRunTime =
        job.children("parameters").stream()
            .anyMatch(all -> Component.hasSetting(all, "IMPLICIT_TCONTEXTLOAD", "true"));
    List<XmlElement> contexts = job.children("context");
    List<String> names = contexts.stream().map(context -> context.attribute("name")).toList();
    String name = requireNonNullElse(chosen, job.attribute("defaultContext"));
    if (!names.contains(name) && (chosen != null || names.size() > 1)) {
      throw new UsageException(
          "the job has no context %s; --context takes one of %s"
              .formatted(Messages.quote(name), Messages.list(names)));
    }
    if (!contexts.isEmpty()) {
      contexts
          .get(Math.max(names.indexOf(name), 0))
          .children("contextParameter")
          .forEach(variable -> variables.put(variable.attribute("name"), variable));
    }
  }

  static boolean holdsPassword(String text) {
    return SECRET_IN_URL.matcher(text).find();
  }

  /**
   * Throws {@link IllegalArgumentException} for all but literals, variables and their
   * concatenation. No message shows a literal, which may be a password.
   */
  Template evaluate(String source) {
    List<Operand> operands = new ArrayList<>();
    Matcher next = OPERAND.matcher(source);
    boolean more = true;
    while (more && next.lookingAt()) {
      operands.add(operand(next));
      more = next.group("plus") != null;
      next.region(next.end(), source.length());
    }
    // Between two numbers, a plus adds.
    if (more
        || next.regionStart() < source.length()
        || (operands.size() > 1 && !operands.get(0).isString() && !operands.get(1).isString())) {
      throw new IllegalArgumentException(
          "only Java can evaluate "
              + Messages.quote(source.replaceAll("(?s)\".*\"|\".*", "\"...\""))
              + "; use text, context variables and +");
    }
    return operands.stream().map(Operand::value).reduce(Template::then).orElseThrow();
  }

  private Operand operand(Matcher match) {
    if (match.group("literal") != null) {
      String text = JavaLiteral.valueOf(match.group("literal"));
      if (text == null) {
        throw new IllegalArgumentException("it has a backslash that is no escape of Java's");
      }
      return new Operand(Template.of(text), match.group("literal").startsWith("\""));
    }
    if (match.group("number") != null) {
      return new Operand(Template.of(match.group("number")), false);
    }
    if (match.group("known") != null) {
      return new Operand(
          match.group("known").equals(PROCESS_ID)
              ? Template.parameter(PROCESS_ID, "0")
              : Template.of(jobName),
          true);
    }
    return variable(match.group("variable"));
  }

  private Operand variable(String name) {
    XmlElement variable = variables.get(name);
    if (variable == null) {
      throw new IllegalArgumentException("the context has no variable " + Messages.quote(name));
    }
    String type = variable.attribute("type");
    if (!TEXT_TYPES.contains(type) && !WHOLE_TYPES.contains(type)) {
      throw new IllegalArgumentException(
          "only Java can print context." + name + ", an " + Messages.quote(type));
    }
    String value = variable.attribute("value");
    boolean unknown =
        loadedAtRunTime
            || value.equals("null")
            || type.equals("id_Password")
            || SECRET_NAME.matcher(name).find()
            || holdsPassword(value);
    return new Operand(
        Template.parameter(name, unknown ? null : value.replaceFirst("(?s)^\"(.*)\"$", "$1")),
        TEXT_TYPES.contains(type));
  }
}
