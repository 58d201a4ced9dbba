package io.tenon.emit;

import io.tenon.options.Arguments;
import io.tenon.options.GenericOptions;
import io.tenon.options.Invocation;
import io.tenon.options.Setting;
import io.tenon.options.Settings;
import io.tenon.options.SmallFiles;
import io.tenon.spec.UsageException;
import io.tenon.spec.Verb;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A command stored as a properties file, for {@code tenon run}. */
public final class JobFile {
  /** A default may hold a glob's braces or, in single quotes, anything. */
  private static final Pattern PARAMETER =
      Pattern.compile(
          "\\$\\$\\{|\\$\\{([^{}]*?:-'(?:[^']++|'')*+'|(?:[^{}]++|\\{[^{}]*+})*+|[^}]*)}");

  private static final Pattern QUOTED = Pattern.compile("'(?:[^']++|'')*+'");

  private static final Pattern ESCAPE = Pattern.compile("(?m)^\\s*[#!].*|\\\\(.)");

  private final String name;
  private final Map<String, String> parameters;
  private final Map<String, List<String>> values = new LinkedHashMap<>();

  private final Set<String> used = new LinkedHashSet<>();
  private final List<String> missing = new ArrayList<>();

  private JobFile(String name, Map<String, String> parameters) {
    this.name = name;
    this.parameters = parameters;
  }

  /**
   * {@code words} follow {@code run}: the file, its parameters, and options that override the
   * file's.
   */
  public static Invocation load(List<String> words, GenericOptions generic, Configuration conf)
      throws IOException {
    Map<String, String> parameters = new HashMap<>();
    List<String> rest = new ArrayList<>();
    for (Iterator<String> next = words.iterator(); next.hasNext(); ) {
      String word = next.next();
      if (word.equals("--param") || word.startsWith("--param=")) {
        String pair =
            word.contains("=")
                ? word.substring("--param=".length())
                : next.hasNext() ? next.next() : "";
        if (pair.indexOf('=') < 1) {
          throw new UsageException("--param " + Messages.quote(pair) + " is not NAME=VALUE");
        }
        String parameter = pair.substring(0, pair.indexOf('='));
        String value = pair.substring(parameter.length() + 1);
        if (!value.equals(parameters.computeIfAbsent(parameter, unused -> value))) {
          throw new UsageException(
              "--param " + Messages.quote(parameter) + " is given twice; give it once");
        }
      } else {
        rest.add(word);
      }
    }
    List<String> files =
        Arguments.parse(rest, Arguments.vocabulary(option -> true, true), "run").inputs();
    if (files.size() != 1) {
      throw new UsageException("run needs one job file; see tenon run --help");
    }
    JobFile file = new JobFile(files.get(0), parameters);
    file.read(SmallFiles.read(files.get(0), "job file", conf));
    file.requireParametersMatch();
    Verb verb = file.verb();
    List<String> inputs = file.inputs(verb);
    Settings overrides =
        Arguments.parse(rest, Arguments.vocabulary(verb), verb.keyword()).settings();
    return new Invocation(verb, inputs, file.settings(verb).overriddenBy(overrides), generic);
  }

  private void read(String text) throws IOException {
    // Properties would drop the backslash of \s or \N without a word.
    for (Matcher escape = ESCAPE.matcher(text); escape.find(); ) {
      if (escape.group(1) != null && !"\\tnrfu :=#!".contains(escape.group(1))) {
        throw new UsageException(
            name + " has " + escape.group() + "; in a job file, write a backslash twice");
      }
    }
    // Properties would also keep only the last of a repeated key, where here each counts.
    Properties collector =
        new Properties() {
          @Override
          public synchronized @Nullable Object put(Object key, Object value) {
            values
                .computeIfAbsent(key.toString(), unused -> new ArrayList<>())
                .add(fill(value.toString()));
            return null;
          }
        };
    try {
      collector.load(new StringReader(text));
    } catch (IllegalArgumentException e) {
      throw new UsageException(name + ": " + e.getMessage());
    }
  }

  /** A parameter's value is not searched for further parameters. */
  private String fill(String value) {
    return PARAMETER
        .matcher(value)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(match.group(1) == null ? "${" : valueOf(match.group(1))));
  }

  /** As in a shell, a default also takes the place of an empty value. */
  private String valueOf(String reference) {
    String[] nameAndDefault = reference.split(":-", 2);
    String parameter = nameAndDefault[0];
    used.add(parameter);
    String given = parameters.getOrDefault(parameter, "");
    if (nameAndDefault.length == 2) {
      String byDefault = defaultOf(parameter, nameAndDefault[1]);
      return given.isEmpty() ? byDefault : given;
    }
    if (!parameters.containsKey(parameter)) {
      missing.add(parameter);
    }
    return given;
  }

  private String defaultOf(String parameter, String source) {
    if (QUOTED.matcher(source).matches()) {
      return ListSyntax.unquote(source);
    }
    if (source.contains("${") || source.replaceAll("\\{[^{}]*}", "").contains("{")) {
      throw new UsageException(
          name
              + ": the default of ${"
              + parameter
              + "} cannot hold a parameter, or braces that are nested or open, outside single"
              + " quotes");
    }
    return source;
  }

  /** A mistyped name would otherwise leave a default in force. */
  private void requireParametersMatch() {
    for (String parameter : new TreeSet<>(parameters.keySet())) {
      if (!used.contains(parameter)) {
        String known =
            used.isEmpty() ? "it has no parameters" : "it uses " + Messages.list(List.copyOf(used));
        throw new UsageException(
            name + " does not use --param " + Messages.quote(parameter) + "; " + known);
      }
    }
    if (!missing.isEmpty()) {
      throw new UsageException(
          "%s uses ${%s}; give --param %2$s=VALUE".formatted(name, missing.get(0)));
    }
  }

  private List<String> take(String key) {
    List<String> found = values.remove(key);
    if (found == null || (found.size() > 1 && !key.equals("input"))) {
      throw new UsageException(
          name + " needs " + (key.equals("input") ? "a" : "exactly one") + " line " + key + "=...");
    }
    return found;
  }

  private Verb verb() {
    String command = take("command").get(0).strip();
    Verb verb = ListSyntax.constant(Verb.values(), command);
    if (verb == null) {
      List<String> verbs = Stream.of(Verb.values()).map(Verb::keyword).toList();
      throw new UsageException(
          name + ": the command " + Messages.quote(command) + " is not " + Messages.either(verbs));
    }
    return verb;
  }

  private List<String> inputs(Verb verb) {
    return verb.hasSides() ? List.of(take("left").get(0), take("right").get(0)) : take("input");
  }

  private Settings settings(Verb verb) {
    Map<String, Setting> known = Arguments.vocabulary(verb);
    List<Setting> settings = new ArrayList<>();
    for (Map.Entry<String, List<String>> entry : values.entrySet()) {
      Setting setting = known.get(entry.getKey());
      if (setting == null) {
        throw Arguments.unknown(entry.getKey(), known, name + ": " + verb.keyword());
      }
      for (String value : entry.getValue()) {
        if (!setting.option().isFlag()) {
          settings.add(new Setting(setting.prefix(), setting.option(), value));
        } else if (isOn(entry.getKey(), value.strip())) {
          settings.add(setting);
        }
      }
    }
    return new Settings(settings);
  }

  private boolean isOn(String key, String value) {
    if (!List.of("", "true", "false").contains(value.toLowerCase(Locale.ROOT))) {
      throw new UsageException(
          name + ": " + key + " is " + Messages.quote(value) + ", not true or false");
    }
    return !value.equalsIgnoreCase("false");
  }
}
