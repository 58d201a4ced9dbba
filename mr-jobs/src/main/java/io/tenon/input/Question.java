package io.tenon.input;

import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A reading that a file leaves open or contradicts, and the options that may settle that. A driver
 * tries them before it shows any.
 */
public final class Question extends BadInputException {
  /**
   * Where the question has come up.
   *
   * @param line 0 if it is about the whole file
   * @param offset roughly how far into the stored file that is
   */
  public record Place(InputFile file, long line, long offset, ReadSpec options)
      implements Serializable {}

  static final String SETTING_ASIDE = "--bad-rows FILE sets such rows aside";

  private final Place place;
  private final String problem;
  private final List<Answer> answers;
  private final String lastResort;

  /** The likeliest answer comes first. {@code lastResort} is a sentence, or empty. */
  public Question(Place place, String problem, List<Answer> answers, String lastResort) {
    super(place.file().name(), wording(place, problem, answers, lastResort), place.line());
    this.place = place;
    this.problem = problem;
    this.answers = List.copyOf(answers);
    this.lastResort = lastResort;
  }

  public Question(Place place, String problem, Answer... answers) {
    this(place, problem, List.of(answers), "");
  }

  private static String wording(
      Place place, String problem, List<Answer> answers, String lastResort) {
    String line = place.line() == 0 ? "" : ", " + place.file().lineUnit() + " " + place.line();
    String advice =
        answers.stream()
            .map(answer -> (answer.words(place.options()) + " " + answer.effect()).strip())
            .collect(Collectors.joining(", or "));
    return "%s%s: %s%s%s"
        .formatted(
            place.file().name(),
            line,
            problem,
            answers.isEmpty() ? "" : "; give " + advice,
            lastResort.isEmpty() ? "" : ". " + lastResort);
  }

  public Place place() {
    return place;
  }

  public List<Answer> answers() {
    return answers;
  }

  /** Whether {@code --bad-rows} also answers it, by setting the row aside. */
  public boolean isAboutBadRow() {
    return lastResort.equals(SETTING_ASIDE);
  }

  public Question withAnswers(List<Answer> others) {
    return new Question(place, problem, others, lastResort);
  }

  /** What a summary says once its first answer has been taken. */
  public String asNotice() {
    String taken = "%s; took %s".formatted(problem, answers.get(0).words(place.options()));
    List<Answer> others = answers.subList(1, answers.size());
    return wording(
        place,
        taken + (others.isEmpty() ? "" : " for now"),
        others,
        isAboutBadRow() ? "" : lastResort);
  }
}
