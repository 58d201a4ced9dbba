package io.tenon.options;

import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The options of a command, in the order in which they were given. */
public record Settings(List<Setting> all) {
  public Settings {
    Map<String, String> seen = new HashMap<>();
    for (Setting setting : all) {
      String earlier = seen.put(setting.name(), setting.value());
      if (earlier != null && !earlier.equals(setting.value()) && !setting.option().repeats) {
        throw new UsageException(
            "--%s is given twice, as %s and %s; give it once (a list takes commas)"
                .formatted(
                    setting.name(), Messages.quote(earlier), Messages.quote(setting.value())));
      }
    }
  }

  List<Setting> list(Option option) {
    return all.stream().filter(setting -> setting.option() == option).toList();
  }

  List<String> values(Option option) {
    return list(option).stream().map(Setting::value).toList();
  }

  public Optional<Setting> get(Option option) {
    return list(option).stream().findFirst();
  }

  public boolean has(Option option) {
    return get(option).isPresent();
  }

  public void refuseBoth(Option one, Option other) {
    if (has(one) && has(other)) {
      throw new UsageException(
          "--%s and --%s contradict each other; give one"
              .formatted(one.longName(), other.longName()));
    }
  }

  /**
   * As one side of a join sees them. Its own take the place of those for both, except that
   * conditions and derived columns add up.
   */
  Settings forSide(String prefix) {
    Set<String> own = new HashSet<>();
    for (Setting setting : all) {
      if (setting.prefix().equals(prefix)
          && setting.option() != Option.WHERE
          && setting.option() != Option.DERIVE) {
        own.add(subject(setting));
      }
    }
    List<Setting> chosen = new ArrayList<>(all);
    chosen.removeIf(
        setting ->
            !setting.prefix().equals(prefix)
                && (!setting.prefix().isEmpty() || own.contains(subject(setting))));
    return new Settings(chosen);
  }

  /**
   * A separator is one subject, whether as text or as a regular expression. Widths stand in the
   * delimiter's place.
   */
  private static String subject(Setting setting) {
    Option option = setting.option() == Option.WIDTHS ? Option.DELIMITER : setting.option();
    return option.longName().replace("-regex", "");
  }

  /** These, with any of the same name replaced. */
  public Settings overriddenBy(Settings others) {
    List<Setting> merged = new ArrayList<>(all);
    merged.removeIf(
        setting -> others.all.stream().anyMatch(other -> other.name().equals(setting.name())));
    if (others.has(Option.QUIET) || others.has(Option.VERBOSE)) {
      merged.removeIf(
          setting -> setting.option() == Option.QUIET || setting.option() == Option.VERBOSE);
    }
    merged.addAll(others.all);
    return new Settings(merged);
  }

  public Settings only(Predicate<Option> kept) {
    return new Settings(all.stream().filter(setting -> kept.test(setting.option())).toList());
  }

  public List<String> words() {
    return all.stream().map(Setting::word).toList();
  }

  /** The same refusal, with the option that it starts with named as it was given. */
  UsageException asGiven(UsageException refusal) {
    String message = String.valueOf(refusal.getMessage());
    for (Setting setting : all) {
      message =
          message.replaceFirst(
              "^--" + setting.option().longName() + "(?![\\w-])", "--" + setting.name());
    }
    return new UsageException(message);
  }

  /** What the outputs are called; {@code -} is standard output. */
  public List<String> outputPaths() {
    return Stream.concat(
            Stream.ofNullable(has(Option.OUTPUT) ? null : "-"),
            only(
                    option ->
                        option == Option.BAD_ROWS
                            || option == Option.REPORT
                            || option.valueName.equals("OUT"))
                .all
                .stream()
                .map(Setting::nonEmpty))
        .toList();
  }
}
