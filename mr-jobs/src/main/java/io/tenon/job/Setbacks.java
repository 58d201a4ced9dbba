package io.tenon.job;

import io.tenon.format.UnprovenSplitException;
import io.tenon.input.WrongGuessException;
import io.tenon.spec.TenonException;
import io.tenon.text.Messages;
import io.tenon.value.NarrowTypeException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The failures that a run's earlier plans have met, and that the next must avoid. */
public final class Setbacks {
  private final Inputs inputs;
  private final Consumer<String> notices;
  private final List<TenonException> failures = new ArrayList<>();

  Setbacks(Inputs inputs, Consumer<String> notices) {
    this.inputs = inputs;
    this.notices = notices;
  }

  public <T extends TenonException> List<T> of(Class<T> kind) {
    return failures.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public boolean has(Class<? extends TenonException> kind) {
    return !of(kind).isEmpty();
  }

  /** Returns whether the next plan can avoid this failure. */
  boolean learnFrom(TenonException failure, Plan plan) {
    boolean isNew = !has(failure.getClass());
    boolean isNewNeed =
        failure instanceof NarrowTypeException narrow
            && of(NarrowTypeException.class).stream().noneMatch(narrow::asksForSameAs);
    failures.add(failure);
    if (isNewNeed && failure instanceof NarrowTypeException narrow) {
      notices.accept(
          "a later value of "
              + Messages.name(narrow.column())
              + " needs a wider type than the first rows, so the job runs again");
    }
    if (isNew && failure instanceof UnprovenSplitException) {
      notices.accept(
          "one task reads each file, since its quotes or long records hide where a split would"
              + " start");
      return true;
    }
    return plan.canAvoid(failure)
        || isNewNeed
        || (isNew && failure instanceof WrongGuessException && !inputs.areObserved());
  }

  /** What failed under one reading of the values says nothing of the next. */
  void forgetThoseOfReading() {
    failures.removeIf(failure -> !(failure instanceof UnprovenSplitException));
  }
}
