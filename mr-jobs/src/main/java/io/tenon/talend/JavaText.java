package io.tenon.talend;

import io.tenon.text.JavaLiteral;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Takes Java expressions apart, without looking into their literals or comments. */
final class JavaText {
  static final String NAME = "[\\p{L}_$][\\p{L}\\p{N}_$]*+";

  /** A literal that is never closed reaches to the end. */
  private static final Pattern OPAQUE =
      Pattern.compile(
          "(?s)(?<comment>//[^\\r\\n]*+|/\\*.*?(?:\\*/|\\z))|"
              + JavaLiteral.SYNTAX
              + "|'[^']*+'|[\"'].*");

  private static final Pattern ENCLOSED = Pattern.compile("\\(_*+\\)");
  private static final int MAX_DEPTH = 50;
  private static final int MAX_SHOWN_CHARS = 200;

  private JavaText() {}

  /** Quotes it for a message. Any literal may be a password, so each is masked. */
  static String shown(String source) {
    String masked = OPAQUE.matcher(withoutComments(source)).replaceAll("\"...\"");
    return "'" + Messages.cut(masked.strip().replaceAll("\\s+", " "), MAX_SHOWN_CHARS) + "'";
  }

  static String withoutComments(String source) {
    return OPAQUE.matcher(source).replaceAll(found -> found.group(1) == null ? "$0" : " ");
  }

  /** Leaves out comments, and the spaces and parentheses around the whole. */
  static String bare(String source) {
    String bare = withoutComments(source).strip();
    while (ENCLOSED.matcher(topLevel(bare)).matches()) {
      bare = bare.substring(1, bare.length() - 1).strip();
    }
    return bare;
  }

  /** Splits it where the operator stands outside all literals and parentheses. */
  static List<String> split(String source, String operator) {
    String topLevel = topLevel(source);
    List<String> operands = new ArrayList<>();
    int start = 0;
    for (int at = topLevel.indexOf(operator); at >= 0; at = topLevel.indexOf(operator, start)) {
      operands.add(source.substring(start, at));
      start = at + operator.length();
    }
    operands.add(source.substring(start));
    return operands;
  }

  /** Puts an underscore for each character that is in a literal or between parentheses. */
  static String topLevel(String source) {
    char[] chars =
        OPAQUE
            .matcher(source)
            .replaceAll(found -> "_".repeat(found.group().length()))
            .toCharArray();
    int depth = 0;
    for (int at = 0; at < chars.length; at++) {
      char own = chars[at];
      depth -= own == ')' ? 1 : 0;
      chars[at] = depth > 0 ? '_' : own;
      depth += own == '(' ? 1 : 0;
      // Expressions are read by recursion, which this keeps within the stack.
      if (depth > MAX_DEPTH) {
        throw new Untranslatable("it has more than " + MAX_DEPTH + " nested parentheses");
      }
    }
    return new String(chars);
  }
}
