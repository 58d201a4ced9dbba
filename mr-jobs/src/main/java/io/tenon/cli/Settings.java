package io.tenon.cli;

import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The options of a command, in the order in which they were given. */
record Settings(List<Setting> all) {
  Settings {
    Map<String, String> seen = new HashMap<>();
    for (Setting setting : all) {
      String earlier = seen.put(setting.name(), setting.value());
      if (earlier != null && !earlier.equals(setting.value()) && setting.option() != Opt.NULL) {
        throw new UsageException(
            "--%s is given twice, as %s and %s; give it once (a list takes commas)"
                .formatted(
                    setting.name(), Messages.quote(earlier), Messages.quote(setting.value())));
      }
    }
  }

  List<Setting> list(Opt option) {
    List<Setting> found = new ArrayList<>();
    for (Setting setting : all) {
      if (setting.option() == option) {
        found.add(setting);
      }
    }
    return found;
  }

  Optional<Setting> get(Opt option) {
    List<Setting> found = list(option);
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
  }

  boolean has(Opt option) {
    return get(option).isPresent();
  }

  Setting require(Opt option, Verb verb) {
    return get(option)
        .orElseThrow(
            () ->
                new UsageException(
                    "%s needs --%s %s; see tenon %1$s --help"
                        .formatted(
                            ListSyntax.spelling(verb), option.spelling(), option.valueName)));
  }

  void refuseBoth(Opt one, Opt other) {
    if (has(one) && has(other)) {
      throw new UsageException(
          "--"
              + one.spelling()
              + " and --"
              + other.spelling()
              + " contradict each other; give one");
    }
  }

  /** As one side of a join sees them: its own take the place of those for both. */
  Settings forSide(String prefix) {
    Set<String> own = new HashSet<>();
    for (Setting setting : all) {
      if (setting.prefix().equals(prefix)) {
        own.add(subject(setting));
      }
    }
    List<Setting> chosen = new ArrayList<>(all);
    chosen.removeIf(
        setting -> !setting.prefix().equals(own.contains(subject(setting)) ? prefix : ""));
    return new Settings(chosen);
  }

  /** A separator is one subject, whether as text or as a regular expression. */
  private static String subject(Setting setting) {
    return setting.option().spelling().replace("-regex", "");
  }

  /** These, with any of the same name replaced. */
  Settings overriddenBy(Settings others) {
    List<Setting> merged = new ArrayList<>(all);
    merged.removeIf(
        setting -> others.all.stream().anyMatch(other -> other.name().equals(setting.name())));
    merged.addAll(others.all);
    return new Settings(merged);
  }

  Settings without(Opt option) {
    return new Settings(all.stream().filter(setting -> setting.option() != option).toList());
  }
}
