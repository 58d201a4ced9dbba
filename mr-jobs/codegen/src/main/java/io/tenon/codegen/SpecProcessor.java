package io.tenon.codegen;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Writes each spec's builder, the enum of all options, and the code that parses and prints them.
 */
@SupportedAnnotationTypes("io.tenon.codegen.*")
public final class SpecProcessor extends AbstractProcessor {
  private static final List<String> OPTION_FIELDS =
      List.of(
          "OptionGroup group",
          "String valueName",
          "String help",
          "String letter",
          "List<String> choices",
          "List<String> commands",
          "boolean repeats",
          "boolean inSpec");

  private final Map<String, Binding> declared = new LinkedHashMap<>();
  private final StringBuilder source = new StringBuilder();

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    List<Element> specs = new ArrayList<>(round.getElementsAnnotatedWith(Spec.class));
    specs.sort(Comparator.comparing(Element::toString));
    for (Element spec : specs) {
      Component.of(spec).forEach(component -> declare(component.field(), groupOf(spec), component));
    }
    specs.forEach(this::writeBuilder);
    if (!specs.isEmpty()) {
      Element groups =
          processingEnv.getElementUtils().getTypeElement("io.tenon.options.OptionGroup");
      groups.getEnclosedElements().forEach(group -> declare(group, group.toString(), null));
      writeOptions(specs);
      line("final class SpecOptions {");
      specs.forEach(this::addParserAndPrinter);
      save("options", "SpecOptions");
    }
    return false;
  }

  private static String groupOf(Element spec) {
    return requireNonNull(spec.getAnnotation(Spec.class)).group();
  }

  private void declare(Element place, String group, @Nullable Component component) {
    for (Spec.Option option : place.getAnnotationsByType(Spec.Option.class)) {
      Binding binding = new Binding(option, group, component);
      if (declared.put(binding.constant(), binding) != null) {
        String message = "another spec declares this option; use @Spec.SharedOption";
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, place);
      }
    }
  }

  /** A shared option is bound by the name and type of its component, which both specs have. */
  private List<Binding> bindingsOf(Element spec) {
    List<Binding> bindings = new ArrayList<>();
    for (Component component : Component.of(spec)) {
      declared.values().stream()
          .filter(binding -> component.equals(binding.component()))
          .forEach(bindings::add);
      if (component.field().getAnnotation(Spec.SharedOption.class) != null) {
        bindings.add(
            declared.values().stream()
                .filter(
                    binding ->
                        binding.component() != null
                            && binding.component().name().equals(component.name()))
                .findFirst()
                .orElseThrow(
                    () -> new IllegalStateException("no spec declares " + component.name())));
      }
    }
    return bindings;
  }

  private void writeBuilder(Element record) {
    Name spec = record.getSimpleName();
    List<Component> components = Component.of(record);
    line("abstract class %sBuilder {", spec);
    for (Component one : components) {
      line("private %s %s = %s;", one.type(), one.name(), one.defaultValue());
      line("public %s.Builder %s(%s %s) {", spec, one.setter(), one.setterType(), one.name());
      line("  this.%1$s = %1$s; return (%2$s.Builder) this; }", one.name(), spec);
    }
    bindingsOf(record).forEach(binding -> line("%s", binding.setterOfText(spec)));
    line("%1$s.Builder from(%1$s spec) {", spec);
    components.forEach(one -> line("  %1$s = spec.%1$s();", one.name()));
    line("  return (%s.Builder) this; }", spec);
    line("public %1$s build() { return new %1$s(%2$s); }", spec, list(components, Component::name));
    save("spec", spec + "Builder");
  }

  private void writeOptions(List<Element> specs) {
    line("public enum Option {");
    for (Binding binding : declared.values()) {
      Spec.Option option = binding.option();
      line("%s(OptionGroup.%s,", binding.constant(), binding.group());
      line("  %s,", literals(List.of(option.value(), option.help(), option.letter())));
      line("  List.of(%s),", literals(binding.choices()));
      line("  List.of(%s),", literals(List.of(option.commands())));
      line("  %s, %s),", binding.repeats(), binding.component() != null);
    }
    line(";");
    OPTION_FIELDS.forEach(field -> line("public final %s;", field));
    line("Option(%s) {", String.join(", ", OPTION_FIELDS));
    OPTION_FIELDS.forEach(field -> line("  this.%1$s = %1$s;", field.replaceAll(".* ", "")));
    line("}");
    line("public boolean isFlag() { return valueName.isEmpty(); }");
    line("public String longName() { return io.tenon.text.ListSyntax.keyword(this); }");
    line("public boolean isTakenBy(Verb verb) { return group.isFor(verb, this); }");
    line("public static List<Option> ownOf(Verb verb) { return switch (verb) {");
    for (Element spec : specs) {
      if (groupOf(spec).equals("OWN")) {
        String verb =
            Binding.constantOf(spec.getSimpleName().toString()).replaceAll("^_|_SPEC$", "");
        line("  case %s -> List.of(%s);", verb, list(bindingsOf(spec), Binding::constant));
      }
    }
    line("}; }");
    save("options", "Option");
  }

  private void addParserAndPrinter(Element spec) {
    line("static %1$s.Builder parse(Settings settings, %1$s.Builder builder) {", spec);
    line("for (Setting setting : settings.all()) { switch (setting.option()) {");
    bindingsOf(spec).forEach(binding -> line("  %s", binding.parsing()));
    line("  default -> {} } } return builder; }");
    line("static List<Setting> print(%s spec) { List<Setting> settings = new ArrayList<>();", spec);
    bindingsOf(spec).forEach(binding -> line("  %s", binding.printing()));
    line("  return settings; }");
  }

  private String literals(List<String> texts) {
    return list(texts, processingEnv.getElementUtils()::getConstantExpression);
  }

  private static <T> String list(List<T> items, Function<T, String> text) {
    return items.stream().map(text).collect(Collectors.joining(", "));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation needs Error Prone's library.
  private void line(String format, Object... values) {
    source.append(String.format(format, values)).append('\n');
  }

  /** Ends the type that the lines so far have started. */
  private void save(String inPackage, String type) {
    String name = "io.tenon." + inPackage;
    try (Writer out = processingEnv.getFiler().createSourceFile(name + "." + type).openWriter()) {
      out.write(
          "package " + name + ";\nimport io.tenon.spec.*;\nimport java.util.*;\n" + source + "}\n");
      source.setLength(0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
