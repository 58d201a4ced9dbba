package io.tenon.options;

import static java.util.Objects.requireNonNull;

import io.tenon.spec.UsageException;
import io.tenon.spec.Verb;
import io.tenon.text.Messages;
import io.tenon.text.NearMiss;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** The words of a command line, sorted into options and inputs. */
public record Arguments(List<String> inputs, Settings settings) {
  /** The options that something accepts, by name, each with an empty value. */
  public static Map<String, Setting> vocabulary(Predicate<Option> accepted, boolean hasSides) {
    Map<String, Setting> known = new LinkedHashMap<>();
    for (Option option : Option.values()) {
      if (accepted.test(option)) {
        known.put(option.longName(), new Setting("", option, ""));
        if (hasSides && option.group == OptionGroup.READING) {
          for (String prefix : Setting.SIDE_PREFIXES) {
            known.put(prefix + option.longName(), new Setting(prefix, option, ""));
          }
        }
      }
    }
    return known;
  }

  public static Map<String, Setting> vocabulary(Verb verb) {
    return vocabulary(option -> option.isTakenBy(verb), verb.hasSides());
  }

  /** {@code owner} names what takes the options, for messages. */
  public static Arguments parse(List<String> words, Map<String, Setting> known, String owner) {
    Options options = new Options();
    for (Setting setting : known.values()) {
      String letter = setting.option().letter;
      options.addOption(
          letter.isEmpty() ? null : letter, setting.name(), !setting.option().isFlag(), null);
    }
    try {
      CommandLine line =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .build()
              .parse(options, words.toArray(new String[0]));
      List<Setting> settings = new ArrayList<>();
      for (org.apache.commons.cli.Option given : line.getOptions()) {
        Setting setting = requireNonNull(known.get(given.getLongOpt()));
        // The parser takes -out for -o ut, and the name after it for an input.
        String joined = "-" + given.getOpt() + given.getValue("");
        if (given.hasArg()
            && joined.matches("-[a-z]{2}[a-z-]*")
            && words.contains(joined)
            && !known.containsKey(joined.substring(1))) {
          throw unknown(joined, known, owner);
        }
        settings.add(new Setting(setting.prefix(), setting.option(), given.getValue("")));
      }
      return new Arguments(line.getArgList(), new Settings(settings));
    } catch (UnrecognizedOptionException e) {
      throw unknown(e.getOption(), known, owner);
    } catch (MissingArgumentException e) {
      throw new UsageException("--" + e.getOption().getLongOpt() + " needs a value");
    } catch (ParseException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  public static UsageException unknown(String word, Map<String, Setting> known, String owner) {
    String name = word.replaceFirst("^-+", "").replaceFirst("(?s)=.*", "");
    if (known.containsKey(name) && word.contains("=")) {
      return new UsageException("--" + name + " takes no value");
    }
    String hint =
        NearMiss.among(known.keySet(), name)
            .map(candidate -> "did you mean --" + candidate + "?")
            .orElse("--help lists the options");
    return new UsageException(owner + " has no option " + Messages.quote(word) + "; " + hint);
  }
}
