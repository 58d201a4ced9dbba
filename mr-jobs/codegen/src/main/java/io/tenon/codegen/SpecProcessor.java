package io.tenon.codegen;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Writes each spec's builder, the enum of all options, and the code that parses and prints them.
 */
@SupportedAnnotationTypes("io.tenon.codegen.*")
public final class SpecProcessor extends AbstractProcessor {
  private final Map<String, Binding> declared = new LinkedHashMap<>();

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    List<Element> specs = new ArrayList<>(round.getElementsAnnotatedWith(Spec.class));
    if (specs.isEmpty()) {
      return false;
    }
    specs.sort(Comparator.comparing(Element::toString));
    for (Element spec : specs) {
      Component.of(spec).forEach(component -> declare(component.field(), groupOf(spec), component));
      writeBuilder(spec);
    }
    for (Element group :
        processingEnv
            .getElementUtils()
            .getTypeElement("io.tenon.options.OptionGroup")
            .getEnclosedElements()) {
      declare(group, group.toString(), null);
    }
    writeOptions(specs.stream().filter(spec -> groupOf(spec).equals("OWN")).toList());
    write(
        "options.SpecOptions",
        "final class SpecOptions {\n" + join(specs, "", this::parserAndPrinter) + "}");
    return false;
  }

  private static String groupOf(Element spec) {
    return requireNonNull(spec.getAnnotation(Spec.class)).group();
  }

  private void declare(Element place, String group, @Nullable Component component) {
    for (Spec.Option option : place.getAnnotationsByType(Spec.Option.class)) {
      Binding binding = new Binding(option, group, component);
      if (declared.put(binding.constant(), binding) != null) {
        processingEnv
            .getMessager()
            .printMessage(
                Diagnostic.Kind.ERROR,
                "another spec declares this option; use @SharedOption",
                place);
      }
    }
  }

  private Stream<Binding> bindingsOf(Component component) {
    boolean shared = component.field().getAnnotation(Spec.SharedOption.class) != null;
    return shared
        ? Stream.of(
            requireNonNull(
                declared.get(Binding.constantOf(component.name())),
                "no spec declares " + component.name()))
        : declared.values().stream().filter(binding -> component.equals(binding.component()));
  }

  private String forEachOption(
      Element spec, String separator, BiFunction<Binding, Component, String> code) {
    return Component.of(spec).stream()
        .flatMap(component -> bindingsOf(component).map(binding -> code.apply(binding, component)))
        .collect(Collectors.joining(separator));
  }

  private void writeBuilder(Element spec) {
    List<Component> all = Component.of(spec);
    String member =
        """
          private %2$s %3$s = %4$s;

          public %1$s.Builder %5$s(%6$s %3$s) {
            this.%3$s = %3$s;
            return (%1$s.Builder) this;
          }
        """;
    write(
        "spec." + spec.getSimpleName() + "Builder",
        """
        abstract class %1$sBuilder {
        %2$s
          %1$s.Builder from(%1$s spec) {
            %3$s
            return (%1$s.Builder) this;
          }

          public %1$s build() {
            return new %1$s(%4$s);
          }
        }\
        """
            .formatted(
                spec.getSimpleName(),
                join(
                    all,
                    "\n",
                    one ->
                        member.formatted(
                            spec.getSimpleName(),
                            one.type(),
                            one.name(),
                            one.defaultValue(),
                            one.setter(),
                            one.setterType())),
                join(all, "\n    ", one -> "%1$s = spec.%1$s();".formatted(one.name())),
                join(all, ", ", Component::name)));
  }

  private void writeOptions(List<Element> commands) {
    write(
        "options.Option",
        """
        /** Every option, as its spec or group declares it. */
        public enum Option {
          %s;

          public final OptionGroup group;
          public final String valueName;
          public final String help;
          public final String letter;
          public final List<String> choices;
          public final boolean repeats;
          final boolean inSpec;
          private final List<String> commands;

          Option(OptionGroup group, String valueName, String help, String letter,
              List<String> choices, boolean repeats, boolean inSpec, List<String> commands) {
            this.group = group;
            this.valueName = valueName;
            this.help = help;
            this.letter = letter;
            this.choices = choices;
            this.repeats = repeats;
            this.inSpec = inSpec;
            this.commands = commands;
          }

          public static List<Option> ownOf(Verb verb) {
            return switch (verb) {
              %s
            };
          }

          public boolean isTakenBy(Verb verb) {
            return group.isShared()
                ? commands.isEmpty() || commands.contains(verb.keyword())
                : ownOf(verb).contains(this);
          }

          public boolean isFlag() {
            return valueName.isEmpty();
          }

          public String longName() {
            return io.tenon.text.ListSyntax.keyword(this);
          }
        }\
        """
            .formatted(
                join(declared.values(), ",\n  ", this::constant),
                join(
                    commands,
                    "\n      ",
                    spec ->
                        "case %s -> List.of(%s);"
                            .formatted(
                                verbOf(spec),
                                forEachOption(
                                    spec, ", ", (binding, unused) -> binding.constant())))));
  }

  private static String verbOf(Element spec) {
    return Binding.constantOf(spec.getSimpleName().toString()).replaceAll("^_|_SPEC$", "");
  }

  private String constant(Binding binding) {
    Spec.Option option = binding.option();
    return "%s(OptionGroup.%s, %s, List.of(%s), %s, %s, List.of(%s))"
        .formatted(
            binding.constant(),
            binding.group(),
            literals(List.of(option.value(), option.help(), option.letter())),
            literals(binding.choices()),
            binding.repeats(),
            binding.component() != null,
            literals(List.of(option.commands())));
  }

  private String literals(List<String> texts) {
    return join(texts, ", ", processingEnv.getElementUtils()::getConstantExpression);
  }

  private String parserAndPrinter(Element spec) {
    return """
      static %1$s.Builder parse(Settings settings, %1$s.Builder builder) {
        for (Setting setting : settings.all()) {
          switch (setting.option()) {
            %2$s
            default -> {}
          }
        }
        return builder;
      }

      static List<Setting> print(%1$s spec) {
        List<Setting> settings = new ArrayList<>();
        %3$s
        return settings;
      }
    """
        .formatted(
            spec.getSimpleName(),
            forEachOption(spec, "\n        ", Binding::parsing),
            forEachOption(spec, "\n    ", Binding::printing));
  }

  private static <T> String join(Collection<T> items, String separator, Function<T, String> text) {
    return items.stream().map(text).collect(Collectors.joining(separator));
  }

  /** {@code name} is a class's, below {@code io.tenon}. */
  private void write(String name, String type) {
    try (Writer out = processingEnv.getFiler().createSourceFile("io.tenon." + name).openWriter()) {
      out.write(
          "package io.tenon.%s;\n\nimport io.tenon.spec.*;\nimport java.util.*;\n\n%s\n"
              .formatted(name.replaceAll("\\..*", ""), type));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
