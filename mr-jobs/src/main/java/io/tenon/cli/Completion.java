package io.tenon.cli;

import io.tenon.options.Arguments;
import io.tenon.options.Option;
import io.tenon.options.Setting;
import io.tenon.spec.Verb;
import io.tenon.text.Messages;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The scripts with which shells complete commands, options and their values. */
enum Completion {
  BASH,
  ZSH;

  private static final String BASH_SCRIPT =
      """
      # source <(tenon completion bash)
      _tenon() {
        local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words=
        # Bash makes a word of the = in --mode=left.
        if [[ $word == = ]]; then
          word=
        elif [[ $option == = ]]; then
          option=${COMP_WORDS[COMP_CWORD - 2]}
        fi
        if ((COMP_CWORD == 1)); then
          words='%s'
        elif [[ $word == -* ]]; then
          case ${COMP_WORDS[1]} in
      %s    esac
        else
          case $option in
            completion) words='bash zsh' ;;
      %s    esac
        fi
        COMPREPLY=($(compgen -W "$words" -- "$word"))
      }
      complete -o default -F _tenon tenon
      """;

  private static final String ZSH_SCRIPT =
      """
      #compdef tenon
      # source <(tenon completion zsh)
      _tenon() {
        if ((CURRENT == 2)); then
          compadd %s
          return
        fi
        shift words
        ((CURRENT--))
        case $words[1] in
      %s    completion) compadd bash zsh ;;
          *) _files ;;
        esac
      }
      if [[ $funcstack[1] == _tenon ]]; then _tenon; else compdef _tenon tenon; fi
      """;

  String script() {
    Map<String, Collection<Setting>> commands = new LinkedHashMap<>();
    for (Verb verb : Verb.values()) {
      commands.put(verb.keyword(), Arguments.vocabulary(verb).values());
    }
    String names = String.join(" ", Cli.commands()) + " help";
    commands.put(
        "run",
        Arguments.vocabulary(option -> Stream.of(Verb.values()).anyMatch(option::isTakenBy), true)
            .values());
    commands.put("import", ImportCommand.vocabulary().values());
    StringBuilder cases = new StringBuilder();
    commands.forEach(
        (command, settings) ->
            cases.append(this == BASH ? bashCase(command, settings) : zshCase(command, settings)));
    return this == BASH
        ? BASH_SCRIPT.formatted(names, cases, bashValues())
        : ZSH_SCRIPT.formatted(names, cases);
  }

  private static String bashCase(String command, Collection<Setting> settings) {
    String start = "      " + command + ") words='" + (command.equals("run") ? "--param " : "");
    return settings.stream()
        .map(setting -> "--" + setting.name())
        .collect(Collectors.joining(" ", start, "' ;;\n"));
  }

  private static String bashValues() {
    return Stream.of(Option.values())
        .filter(option -> !option.choices.isEmpty())
        .map(
            option ->
                "      --%s) words='%s' ;;\n"
                    .formatted(option.longName(), String.join(" ", option.choices)))
        .collect(Collectors.joining());
  }

  private static String zshCase(String command, Collection<Setting> settings) {
    StringJoiner specs =
        new StringJoiner(
            " \\\n      ", "    " + command + ") _arguments ", " '*:file:_files' ;;\n");
    if (command.equals("run")) {
      specs.add("'*--param=[Fill a parameter]:NAME=VALUE: '");
    }
    for (Setting setting : settings) {
      Option option = setting.option();
      String action =
          List.of("OUT", "FILE", "DIR").contains(option.valueName)
              ? "_files"
              : option.choices.isEmpty() ? " " : "(" + String.join(" ", option.choices) + ")";
      String spec =
          "%s--%s%s[%s]%s"
              .formatted(
                  option.repeats ? "*" : "",
                  setting.name(),
                  option.isFlag() ? "" : "=",
                  option.help.replaceAll("[\\[\\]:\\\\]", "\\\\$0"),
                  option.isFlag() ? "" : ":" + option.valueName + ":" + action);
      specs.add(Messages.shellWord(spec));
    }
    return specs.toString();
  }
}
