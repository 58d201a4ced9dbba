package io.tenon.infer;

import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.input.Question;
import io.tenon.input.TableRequest;
import io.tenon.spec.BadInputException;
import io.tenon.spec.TenonException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries the answers to a question on the input, and keeps those that read it. */
public record Adviser(TableRequest request, boolean setsBadRowsAside) {
  /**
   * {@code isSettled} says that the question has one answer left, which is taken without asking.
   */
  public record Advice(Question question, boolean isSettled) {}

  private record Tried(Answer answer, Trial trial) {
    boolean reads() {
      return trial.failure == null;
    }
  }

  private static final int USUAL_EDGE_LINES = 5;

  /** The first question that a run would come to, as far as a trial shows; else null. */
  public @Nullable Question foresee() throws IOException {
    return attempt(Answer.NONE, null).trial.failure instanceof Question next ? next : null;
  }

  public Advice on(Question question) throws IOException {
    List<Tried> kept = new ArrayList<>();
    for (Answer answer : question.answers()) {
      kept.add(attempt(answer, question.place()));
    }
    boolean anyReads = kept.stream().anyMatch(Tried::reads);
    boolean rivalReads =
        kept.stream()
            .anyMatch(tried -> tried.reads() && tried.answer.isRival() && !dropsQuoting(tried));
    for (int i = 0; i < kept.size(); i++) {
      if (kept.get(i).answer.isRival() ? !rivalReads : anyReads) {
        Tried whole = completed(kept.get(i), question);
        kept.set(i, whole.reads() && !leavesOutMost(whole) ? whole : kept.get(i));
      }
    }
    if (kept.stream().anyMatch(Tried::reads)) {
      kept.removeIf(tried -> !tried.reads() && !leadsToOtherDoubt(tried, question));
      Set<Long> digests = new HashSet<>();
      kept.removeIf(tried -> tried.trial.hasReadAll && !digests.add(tried.trial.digest));
    } else {
      TenonException first = kept.isEmpty() ? null : kept.get(0).trial.failure;
      kept.removeIf(tried -> !getsPast(tried, question) || tried.answer.isRival());
      // What stops every reading, such as bytes that are no text, is the true cause.
      if (kept.isEmpty() && first instanceof Question cause && !question.isAboutBadRow()) {
        return new Advice(cause.withAnswers(List.of()), false);
      }
    }
    if (kept.stream().anyMatch(tried -> tried.answer.isRival() && !dropsQuoting(tried))) {
      kept.removeIf(Adviser::dropsQuoting);
    }
    boolean differ = kept.stream().map(tried -> tried.trial.firstRow).distinct().count() > 1;
    List<Answer> answers = kept.stream().map(tried -> shown(tried, differ)).toList();
    List<Tried> rivals = kept.stream().filter(tried -> tried.answer.isRival()).toList();
    boolean isSettled = rivals.size() == 1 && isCertain(rivals.get(0));
    return new Advice(
        question.withAnswers(isSettled ? List.of(rivals.get(0).answer) : answers), isSettled);
  }

  private Tried attempt(Answer answer, Question.@Nullable Place place) throws IOException {
    return new Tried(answer, new Trial(request, answer, place, setsBadRowsAside));
  }

  /** Whether the answer settles this question, and its trial fails only at another place. */
  private static boolean getsPast(Tried tried, Question question) {
    return tried.trial.failure instanceof BadInputException next
        && !(next.file().equals(question.file()) && next.line().equals(question.line()))
        && (!tried.trial.firstRow.isEmpty()
            || (next instanceof Question open && !open.answers().isEmpty()));
  }

  /**
   * Skipping first or last lines may be right even if the remaining rows raise another question.
   */
  private static boolean leadsToOtherDoubt(Tried tried, Question question) {
    return getsPast(tried, question)
        && onlyPlacesTable(tried.answer)
        && tried.trial.failure instanceof Question next
        && !next.isAboutBadRow();
  }

  /** An answer that says only where the table is may complete another. */
  private static boolean onlyPlacesTable(Answer answer) {
    Set<Setting> given = answer.settings().keySet();
    return !given.equals(Set.of(Setting.HEADER))
        && Set.of(Setting.HEADER, Setting.SKIP, Setting.FOOTER, Setting.ROW_NAMES)
            .containsAll(given);
  }

  private Tried completed(Tried tried, Question question) throws IOException {
    if (getsPast(tried, question) && tried.trial.failure instanceof Question next) {
      for (Answer more : next.answers()) {
        if (onlyPlacesTable(more)
            && !more.settings().containsValue("0")
            && !tried.answer.settings().keySet().containsAll(more.settings().keySet())) {
          return completed(
              attempt(
                  tried.answer.and(more).withEffect(effectOf(tried.answer, more)),
                  question.place()),
              question);
        }
      }
    }
    return tried;
  }

  /**
   * An answer that skips most lines proves nothing, since any reading fits the few rows that are
   * left.
   */
  private static boolean leavesOutMost(Tried tried) {
    long cut =
        Stream.of(Setting.SKIP, Setting.FOOTER)
            .mapToLong(edge -> Long.parseLong(tried.answer.settings().getOrDefault(edge, "0")))
            .sum();
    return cut > Math.max(tried.trial.rows, USUAL_EDGE_LINES);
  }

  private static String effectOf(Answer first, Answer more) {
    String lines = more.settings().getOrDefault(Setting.FOOTER, "0");
    return lines.equals("0")
        ? first.effect()
        : (first.effect() + " without the last " + Messages.count(Long.parseLong(lines), "line"))
            .strip();
  }

  private static boolean turnsQuotesOff(Tried tried) {
    return tried.answer.isRival() && tried.answer.settings().containsKey(Setting.QUOTE);
  }

  private static boolean dropsQuoting(Tried tried) {
    return turnsQuotesOff(tried) && tried.trial.leavesValuesInQuotes;
  }

  /** A job finds the rows that contradict an escape, but none can contradict the lack of quotes. */
  private static boolean isCertain(Tried rival) {
    return rival.answer.settings().size() == 1
        && (!turnsQuotesOff(rival) || (rival.trial.hasReadAll && !dropsQuoting(rival)));
  }

  private static Answer shown(Tried tried, boolean showsFirstRow) {
    String row = tried.trial.firstRow;
    return !showsFirstRow || row.isEmpty()
        ? tried.answer
        : tried.answer.withEffect((tried.answer.effect() + " (first row " + row + ")").strip());
  }
}
