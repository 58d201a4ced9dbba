package io.tenon;

import java.util.Random;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/** The same random cases on every run, unless {@code -Dtenon.seed=N} asks for others. */
public final class Seeds implements TestExecutionExceptionHandler {
  private static final long BASE = Long.getLong("tenon.seed", 0);

  public static Random random(int trial) {
    return new Random(BASE * 1_000_000 + trial);
  }

  /** Names the seed in a failure's message. */
  @Override
  public void handleTestExecutionException(ExtensionContext test, Throwable failure) {
    throw new AssertionError(
        "%s, with -Dtenon.seed=%d: %s".formatted(test.getDisplayName(), BASE, failure.getMessage()),
        failure);
  }
}
