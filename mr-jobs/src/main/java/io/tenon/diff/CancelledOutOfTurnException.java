package io.tenon.diff;

import io.tenon.spec.BadInputException;

/**
 * A mapper has cancelled a row of a repeated key, where an earlier one may have been due. The diff
 * runs again without cancelling.
 */
final class CancelledOutOfTurnException extends BadInputException {
  CancelledOutOfTurnException() {
    super("a key repeats far apart");
  }
}
