package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.spec.UsageException;
import io.tenon.text.JavaLiteral;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The variables of one of a job's contexts, and the Java expressions that use them. */
final class Variables {
  static final String PROCESS_ID = "pid";

  private static final Pattern VARIABLE = Pattern.compile("context\\s*+\\.\\s*+(\\w++)");
  private static final Pattern PROPERTY =
      Pattern.compile("context\\s*+\\.\\s*+getProperty\\s*+\\(\\s*+\"(\\w++)\"\\s*+\\)");
  private static final Pattern CASTS =
      Pattern.compile("(?:\\(\\s*+(?:java\\.lang\\.)?String\\s*+\\)\\s*+)++");
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "context\\.(\\w++)\\s*+(?:[-+*/%]?=(?!=)|\\+\\+|--)"
              + "|(?:\\+\\+|--)\\s*+context\\.(\\w++)"
              + "|context\\.(?:setProperty|put)\\(\\s*+\"(\\w++)");
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i)passw|passphrase|pwd|secret|token|credential|(api|access|private)_?key|(^|_)pass$");
  private static final Pattern SECRET_IN_URL =
      Pattern.compile(
          "(?i)://[^/@:]*:([^@]*)@"
              // Oracle has user/password@, alone or in a JDBC URL.
              + "|(?:^\\s*[\\w$#\"]+/(?=[^/@]*@)|jdbc:[^/@]*[^/@:]/)([^@]+)@"
              + "|[?&;][\\w-]*(?:passw|pwd|secret|token|key|sig)[\\w-]*=([^&;]*)");

  /** The result of an expression, as Java would print it. */
  record Value(Template text, Literal.Type type) {}

  private final String jobName;
  private final boolean loadedAtRunTime;
  private final Set<String> setByCode;
  private final Map<String, XmlElement> variables = new HashMap<>();

  /** {@code chosen} is null for the job's default. */
  Variables(String jobName, XmlElement job, @Nullable String chosen) {
    this.jobName = jobName;
    List<XmlElement> active =
        job.children("node").stream()
            .filter(node -> !Component.hasSetting(node, "ACTIVATE", "false"))
            .toList();
    loadedAtRunTime =
        job.children("parameters").stream()
                .anyMatch(all -> Component.hasSetting(all, "IMPLICIT_TCONTEXTLOAD", "true"))
            || active.stream()
                .anyMatch(node -> node.attribute("componentName").equals("tContextLoad"));
    setByCode = active.stream().flatMap(Variables::assignedIn).collect(Collectors.toSet());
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

  /** Names the variables that the code of a component such as tJava sets. */
  private static Stream<String> assignedIn(XmlElement node) {
    return node.children("elementParameter").stream()
        .filter(setting -> setting.attribute("name").startsWith("CODE"))
        .flatMap(code -> ASSIGNMENT.matcher(code.attribute("value")).results())
        .map(Variables::capturedBy);
  }

  static boolean isSecret(String name, String value) {
    return SECRET_NAME.matcher(name).find() || SECRET_IN_URL.matcher(value).find();
  }

  /**
   * Whether a job file would show a password. It shows none that is a parameter without a default.
   */
  static boolean holdsPassword(Template path) {
    return SECRET_IN_URL
        .matcher(path.text())
        .results()
        .map(Variables::capturedBy)
        .anyMatch(secret -> !path.required().contains(secret));
  }

  /** Gives the group of the one alternative that matched. */
  private static String capturedBy(MatchResult match) {
    return IntStream.rangeClosed(1, match.groupCount())
        .mapToObj(match::group)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  Value evaluate(String source) {
    return evaluate(source, "text, context variables and +");
  }

  /** Throws {@link Untranslatable} for all but literals, variables and their concatenation. */
  Value evaluate(String source, String advice) {
    Value value = valueOf(source);
    if (value == null) {
      throw new Untranslatable.NeedsJava(source, advice);
    }
    return value;
  }

  private @Nullable Value valueOf(String source) {
    String bare = JavaText.bare(source);
    List<String> terms = JavaText.split(bare, "+");
    if (terms.size() == 1) {
      return term(bare);
    }
    Value sum = valueOf(terms.get(0));
    for (String term : terms.subList(1, terms.size())) {
      Value next = valueOf(term);
      // Between two numbers, a plus adds.
      if (sum == null || next == null || (!isString(sum) && !isString(next))) {
        return null;
      }
      sum = new Value(sum.text().then(next.text()), Literal.Type.STRING);
    }
    return sum;
  }

  private static boolean isString(Value value) {
    return value.type() == Literal.Type.STRING;
  }

  private @Nullable Value term(String source) {
    Matcher casts = CASTS.matcher(source);
    if (casts.lookingAt()) {
      Value value = valueOf(source.substring(casts.end()));
      return value != null && isString(value) ? value : null;
    }
    if (JavaLiteral.SYNTAX.matcher(source).matches()) {
      String text = JavaLiteral.valueOf(source);
      if (text == null) {
        throw new Untranslatable("it has a backslash that is no escape of Java's");
      }
      return new Value(
          Template.of(text), source.startsWith("'") ? Literal.Type.CHARACTER : Literal.Type.STRING);
    }
    if (source.matches("0|-?[1-9]\\d*")) {
      return new Value(Template.of(source), Literal.Type.NUMBER);
    }
    Matcher property = PROPERTY.matcher(source);
    if (property.matches()) {
      // A property is the variable's saved text, whatever its type.
      return new Value(parameter(property.group(1)), Literal.Type.STRING);
    }
    Matcher variable = VARIABLE.matcher(source);
    if (variable.matches()) {
      Template saved = parameter(variable.group(1));
      Literal.Type type = typeOf(variable.group(1));
      // Talend parses a number, so a saved 03 is printed as 3.
      return new Value(
          type == Literal.Type.NUMBER
              ? saved.map(text -> text.replaceFirst("^(-?)0+(?=\\d)", "$1"))
              : saved,
          type);
    }
    return switch (source) {
      case PROCESS_ID -> new Value(Template.parameter(PROCESS_ID, "0"), Literal.Type.STRING);
      case "jobName" -> new Value(Template.of(jobName), Literal.Type.STRING);
      default -> null;
    };
  }

  private XmlElement declarationOf(String name) {
    XmlElement variable = variables.get(name);
    if (variable == null) {
      throw new Untranslatable("the context has no variable " + Messages.quote(name));
    }
    return variable;
  }

  private Literal.Type typeOf(String name) {
    String type = declarationOf(name).attribute("type");
    return switch (type) {
      case "id_String", "id_File", "id_Directory", "id_Password", "" -> Literal.Type.STRING;
      case "id_Integer", "id_Long", "id_Short" -> Literal.Type.NUMBER;
      case "id_Character" -> Literal.Type.CHARACTER;
      default ->
          throw new Untranslatable(
              "only Java can print context." + name + ", an " + Messages.quote(type));
    };
  }

  boolean looksSecret(String name) {
    XmlElement variable = declarationOf(name);
    return variable.attribute("type").equals("id_Password")
        || isSecret(name, variable.attribute("value"));
  }

  private Template parameter(String name) {
    String value = declarationOf(name).attribute("value");
    boolean unknown =
        loadedAtRunTime || setByCode.contains(name) || value.equals("null") || looksSecret(name);
    return Template.parameter(name, unknown ? null : value.replaceFirst("(?s)^\"(.*)\"$", "$1"));
  }
}
