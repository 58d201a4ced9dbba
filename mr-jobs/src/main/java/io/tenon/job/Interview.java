package io.tenon.job;

import io.tenon.infer.Adviser;
import io.tenon.input.InputFile;
import io.tenon.input.Question;
import io.tenon.input.TableRequest;
import io.tenon.spec.BadInputException;
import io.tenon.spec.TenonException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** Settles the questions about a run's inputs where it may, and else asks all that it knows of. */
final class Interview {
  private static final int MAX_QUESTIONS = 6;

  private final Execution execution;
  private final IORunnable planner;
  private final boolean setsBadRowsAside;

  Interview(Execution execution, IORunnable planner, boolean setsBadRowsAside) {
    this.execution = execution;
    this.planner = planner;
    this.setsBadRowsAside = setsBadRowsAside;
  }

  /** Has the next plan read the input in a way that answers the question, or else throws it. */
  void settle(Question question) throws IOException {

    Adviser.Advice advice = adviceOn(question);
    Question tried = advice.question();
    boolean canTake = !tried.answers().isEmpty() && execution.settled().size() < MAX_QUESTIONS;
    if (canTake && (advice.isSettled() || execution.asksNothing())) {
      execution.settle(tried);
    } else if (!(tried.isAboutBadRow() && execution.passOverBadRows())) {
      throw tried.answers().isEmpty() ? tried : withLaterOnes(tried);
    }
  }

  private Adviser.Advice adviceOn(Question question) throws IOException {
    return new Adviser(
            execution.inputs().requestOf(question),
            setsBadRowsAside || execution.passesOverBadRows())
        .on(question);
  }

  /** Takes the first answer to each question, to see which one would come next. */
  private BadInputException withLaterOnes(Question first) throws IOException {
    List<String> asked = new ArrayList<>(List.of(first.getMessage()));
    execution.inputs().keepSilent();
    Question last = first;
    for (int i = 0; i < MAX_QUESTIONS && !last.answers().isEmpty(); i++) {
      execution.inputs().answer(last);
      Question next = nextQuestion();
      if (next == null) {
        asked.addAll(execution.inputs().certainQuestions());
        break;
      }
      Adviser.Advice advice = adviceOn(next);
      last = advice.question();
      if (!advice.isSettled()) {
        asked.add(last.getMessage());
      }
    }
    InputFile file = first.place().file();
    return BadInputException.ofAll(
        file.name(), first.place().line(), Inputs.withPointerTo(file, asked));
  }

  private @Nullable Question nextQuestion() throws IOException {
    try {
      planner.run();
      for (TableRequest request : execution.inputs().requests()) {
        Question next = new Adviser(request, setsBadRowsAside).foresee();
        if (next != null) {
          return next;
        }
      }
    } catch (TenonException other) {
      return other instanceof Question next ? next : null;
    }
    return null;
  }
}
