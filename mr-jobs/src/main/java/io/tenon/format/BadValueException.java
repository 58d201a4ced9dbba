package io.tenon.format;

/** A value that its type refuses. The reader, which knows where the row is, makes it a bad row. */
public class BadValueException extends RuntimeException {
  private final String problem;
  private final String advice;

  public BadValueException(String problem) {
    this(problem, "");
  }

  /** {@code advice} names reading options, and holds no text from the input. */
  public BadValueException(String problem, String advice) {
    super(advice.isEmpty() ? problem : problem + "; " + advice, null, false, false);
    this.problem = problem;
    this.advice = advice;
  }

  public String problem() {
    return problem;
  }

  public String advice() {
    return advice;
  }

  public BadValueException withAdvice(String other) {
    return new BadValueException(problem, other);
  }
}
