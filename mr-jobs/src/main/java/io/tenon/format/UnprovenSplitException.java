package io.tenon.format;

import io.tenon.spec.TenonException;

/** The text near a split's start reads as well from inside quotes as from outside. */
public final class UnprovenSplitException extends TenonException {
  UnprovenSplitException() {
    super("cannot tell where the first record of a split starts", null);
  }
}
