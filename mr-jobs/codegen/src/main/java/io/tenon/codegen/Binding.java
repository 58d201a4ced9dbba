package io.tenon.codegen;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An option, and the component that it sets. That is null for an option that is part of no spec.
 */
record Binding(Spec.Option option, String group, @Nullable Component component) {
  /** The name of its constant in the generated enum. */
  String constant() {
    return constantOf(
        option.name().isEmpty() && component != null ? component.setter() : option.name());
  }

  static String constantOf(String name) {
    return name.replaceAll("[A-Z]", "_$0").replace('-', '_').toUpperCase(Locale.ROOT);
  }

  boolean repeats() {
    return option.adds()
        || (component != null
            && component.type().equals("List<String>")
            && option.syntax().isEmpty());
  }

  /** The values that a shell completes. */
  List<String> choices() {
    return component == null || !option.syntax().isEmpty()
        ? List.of(option.choices())
        : component.enumConstants();
  }

  /** A case of a switch over the option of {@code setting}. */
  String parsing() {
    Component target = requireNonNull(component);
    if (option.adds()) {
      return "case %s -> builder.%s(setting.value());".formatted(constant(), option.name());
    }
    String value =
        switch (repeats()
            ? "repeated"
            : option.syntax().isEmpty() ? target.setterType() : "named") {
          case "repeated" -> "settings.values(setting.option())";
          case "named" -> "setting." + option.syntax() + "()";
          case "boolean" -> "!" + target.defaultValue();
          case "String" -> "setting.value()";
          case "int" -> "setting.number()";
          case "long" -> "setting.count()";
          default -> "setting.choice(" + target.type() + ".values())";
        };
    return "case %s -> builder.%s(%s);".formatted(constant(), target.setter(), value);
  }

  /** A statement that adds the option to {@code settings} unless {@code spec} has its default. */
  String printing() {
    Component source = requireNonNull(component);
    String value = "spec." + source.name() + "()";
    if (option.adds()) {
      return "%s.forEach(item -> ValueText.add(Option.%s, item.text(), settings));"
          .formatted(value, constant());
    }
    String text =
        option.syntax().isEmpty() ? value : "ValueText.%s(%s)".formatted(option.syntax(), value);
    return "if (!Objects.equals(%s, %s)) ValueText.add(Option.%s, %s, settings);"
        .formatted(value, source.defaultValue(), constant(), text);
  }

  /** For keys and items, a second method of the builder, which takes the manual's syntax. */
  String setterOfText(CharSequence spec) {
    if (option.adds()) {
      String item = requireNonNull(component).type().replaceAll("List<|>", "");
      return "public %1$s.Builder %2$s(String text) { List<%3$s> all = new ArrayList<>(%4$s); all.add(%3$s.parse(text)); return %4$s(all); }"
          .formatted(spec, option.name(), item, component.name());
    }
    String parser = option.syntax().equals("keys") ? "parse" : "parsePairs";
    return !option.syntax().startsWith("key")
        ? ""
        : "public %s.Builder %s(String keys) { return %2$s(KeySpec.%3$s(keys, \"--%2$s\")); }"
            .formatted(spec, requireNonNull(component).setter(), parser);
  }
}
