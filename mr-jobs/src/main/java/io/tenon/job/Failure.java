package io.tenon.job;

import io.tenon.input.WrongGuessException;
import io.tenon.spec.BadInputException;
import io.tenon.spec.UsageException;
import io.tenon.storage.ErrorMessages;
import java.io.IOException;

/**
 * Why a task gave up. Hadoop does not hand a task's exception to the driver, so the task leaves
 * this.
 *
 * @param rank where in the input it happened; the lowest is the one to report
 */
record Failure(Kind kind, int rank, String message) {
  enum Kind {
    BAD_INPUT,
    WRONG_GUESS,
    DISORDER,
    USAGE,
    MEMORY,
    /** Anything else. Unlike the others, it is worth another attempt on a cluster. */
    FAULT
  }

  /** Whether a task that is earlier in the input should go on, since it may find an earlier one. */
  boolean isOfAPlace() {
    return kind == Kind.BAD_INPUT || kind == Kind.DISORDER;
  }

  static Failure of(Throwable thrown, int rank) {
    String message = String.valueOf(thrown.getMessage());
    if (thrown instanceof BadInputException) {
      return new Failure(Kind.BAD_INPUT, rank, message);
    }
    if (thrown instanceof WrongGuessException) {
      return new Failure(Kind.WRONG_GUESS, rank, message);
    }
    if (thrown instanceof DisorderException) {
      return new Failure(Kind.DISORDER, rank, message);
    }
    if (thrown instanceof UsageException) {
      return new Failure(Kind.USAGE, rank, message);
    }
    if (thrown instanceof MemoryExceededException) {
      return new Failure(Kind.MEMORY, rank, message);
    }
    if (thrown instanceof OutOfMemoryError) {
      return new Failure(
          Kind.MEMORY,
          rank,
          "a task ran out of memory; raise --memory, or the containers' size on a cluster");
    }
    return new Failure(Kind.FAULT, rank, ErrorMessages.describe(thrown));
  }

  void rethrow() throws IOException {
    switch (kind) {
      case BAD_INPUT -> throw new BadInputException(message);
      case WRONG_GUESS -> throw new WrongGuessException(message);
      case DISORDER -> throw new DisorderException(message);
      case USAGE -> throw new UsageException(message);
      case MEMORY -> throw new MemoryExceededException(message);
      case FAULT -> throw new IOException(message);
    }
  }
}
