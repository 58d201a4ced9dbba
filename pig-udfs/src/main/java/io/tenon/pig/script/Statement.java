package io.tenon.pig.script;

import java.io.Serializable;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One run of a LOAD or a STORE. Pig parses the script again for each DUMP or {@code exec}, and
 * numbers its statements on from where it was.
 */
public record Statement(String alias, long scope, long number) implements Serializable {
  static final Comparator<Statement> SCRIPT_ORDER =
      Comparator.comparingLong(Statement::scope)
          .thenComparingLong(Statement::number)
          .thenComparing(Statement::alias);

  private static final Pattern SIGNATURE = Pattern.compile("(.*)_(\\d+)-(\\d+)");

  /** Pig gives no signature to a function that it calls outside a statement. */
  public static Statement of(String signature) {
    Matcher parts = SIGNATURE.matcher(signature);
    return parts.matches()
        ? new Statement(
            parts.group(1), Long.parseLong(parts.group(2)), Long.parseLong(parts.group(3)))
        : new Statement(signature, 0, 0);
  }
}
