package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.spec.Condition.Operator;
import io.tenon.spec.TalendType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the Java of a simple condition: columns that are compared with constants, and joined by
 * {@code &&}, {@code ||} and {@code !}.
 *
 * @param scope says what an expression without operators stands for
 */
record JavaCondition(Component component, Function<String, Operand> scope) {
  private static final Pattern COMPARISON = Pattern.compile("[=!<>]=|[<>]");
  private static final Pattern METHOD =
      Pattern.compile("\\.\\s*+(equals|isEmpty|ISNULL)\\s*+\\((_*+)\\)\\z");

  Filter parse(String source) {
    return parse(source, Set.of());
  }

  /** {@code guarded} names the fields that an earlier operand has found not to be null. */
  private Filter parse(String source, Set<String> guarded) {
    String bare = JavaText.bare(source);
    for (String operator : List.of("||", "&&")) {
      List<String> operands = JavaText.split(bare, operator);
      if (operands.size() > 1) {
        return chain(operands, operator.equals("&&"), guarded);
      }
    }
    String topLevel = JavaText.topLevel(bare);
    Matcher comparison = COMPARISON.matcher(topLevel);
    if (comparison.find()) {
      return comparison(bare, comparison, guarded);
    }
    if (bare.startsWith("!") && !bare.substring(1).strip().startsWith("!")) {
      return parse(bare.substring(1), guarded).negated();
    }
    Matcher method = METHOD.matcher(topLevel);
    if (method.find()) {
      return call(bare, method, guarded);
    }
    Operand flag = operand(bare, bare);
    if (flag instanceof Literal literal && literal.type() == Literal.Type.BOOLEAN) {
      return literal.equals(Literal.TRUE) ? Filter.always() : Filter.never();
    }
    if (flag instanceof Field field && field.column().type() == TalendType.BOOLEAN) {
      return dereferencing(field, Operator.EQUAL, Literal.TRUE, guarded);
    }
    throw tooHard(bare);
  }

  private Filter chain(List<String> operands, boolean needsAll, Set<String> guarded) {
    Set<String> known = new HashSet<>(guarded);
    List<Filter> parts = new ArrayList<>();
    for (String operand : operands) {
      Filter part = parse(operand, known);
      parts.add(part);
      // Java evaluates the next operand only if this one has not settled the result.
      if ((needsAll ? part : part.negated()) instanceof Filter.Test test
          && test.equals(Filter.isEmpty(test.field()).negated())) {
        known.add(test.field());
      }
    }
    return needsAll ? Filter.allOf(parts) : Filter.anyOf(parts);
  }

  private Filter comparison(String source, Matcher symbol, Set<String> guarded) {
    Operator operator = requireNonNull(Comparisons.OPERATORS.get(symbol.group()));
    Operand left = operand(source.substring(0, symbol.start()), source);
    Operand right = operand(source.substring(symbol.end()), source);
    boolean isMirrored = left instanceof Literal;
    if (!((isMirrored ? right : left) instanceof Field field)
        || !((isMirrored ? left : right) instanceof Literal literal)) {
      throw tooHard(source);
    }
    if (literal.type() == Literal.Type.STRING) {
      throw new Untranslatable(
          JavaText.shown(source) + " compares two objects in Java, and not their text; use equals");
    }
    return dereferencing(
        field, isMirrored ? Comparisons.mirrored(operator) : operator, literal, guarded);
  }

  private Filter call(String source, Matcher method, Set<String> guarded) {
    String receiver = source.substring(0, method.start()).strip();
    String argument = source.substring(method.start(2), method.end(2));
    if (method.group(1).equals("ISNULL")) {
      if (receiver.matches("(routines\\.)?Relational")
          && operand(argument, source) instanceof Field field) {
        return new Comparisons(component).compare(field, Operator.EQUAL, Literal.NULL);
      }
      throw tooHard(source);
    }
    Operand left = operand(receiver, source);
    boolean asksIfEmpty = method.group(1).equals("isEmpty") && argument.isBlank();
    Operand right = asksIfEmpty ? new Literal(Literal.Type.STRING, "") : operand(argument, source);
    if (left instanceof Field field && right instanceof Literal text && areTexts(field, text)) {
      return dereferencing(field, Operator.EQUAL, text, guarded);
    }
    if (left instanceof Literal text && right instanceof Field field && areTexts(field, text)) {
      return new Comparisons(component).compare(field, Operator.EQUAL, text);
    }
    throw tooHard(source);
  }

  private static boolean areTexts(Field field, Literal literal) {
    return field.column().type() == TalendType.STRING && literal.type() == Literal.Type.STRING;
  }

  /** Java throws if the field is null here. */
  private Filter dereferencing(
      Field field, Operator operator, Literal literal, Set<String> guarded) {
    if (literal.type() != Literal.Type.NULL
        && field.mayBeNull()
        && !guarded.contains(field.name())) {
      component.warn(
          "a null in %s is an error in Talend's condition; in Tenon it fails the comparison"
              .formatted(field.shownName()));
    }
    return new Comparisons(component).compare(field, operator, literal);
  }

  private Operand operand(String source, String whole) {
    try {
      return scope.apply(source);
    } catch (Untranslatable.NeedsJava e) {
      throw tooHard(whole);
    }
  }

  private static Untranslatable tooHard(String source) {
    return new Untranslatable.NeedsJava(source, "comparisons of a column with a constant");
  }
}
