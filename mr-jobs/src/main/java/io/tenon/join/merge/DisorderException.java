package io.tenon.join.merge;

import io.tenon.input.RowPlace;
import io.tenon.spec.BadInputException;

/** An input that must be sorted is not in the order that was tried. */
public final class DisorderException extends BadInputException {
  DisorderException(RowPlace place, String cause) {
    super(place.file().name(), place.file().lineUnit(), place.line(), cause);
  }
}
