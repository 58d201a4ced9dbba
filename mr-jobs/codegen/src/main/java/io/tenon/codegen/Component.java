package io.tenon.codegen;

import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;

/** A component of a spec. */
record Component(Element field) {
  static List<Component> of(Element spec) {
    return spec.getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.FIELD)
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
        .map(Component::new)
        .toList();
  }

  String name() {
    return field.getSimpleName().toString();
  }

  /** Java source for its type, without annotations or packages. */
  String type() {
    return field.asType().toString().replaceAll("@\\S+ |\\b[a-z]+\\.", "");
  }

  /** A setter takes no null, so it takes a number as a primitive. */
  String setterType() {
    return type().replace("Integer", "int").replace("Long", "long");
  }

  List<Spec.Option> options() {
    return List.of(field.getAnnotationsByType(Spec.Option.class));
  }

  String setter() {
    return options().isEmpty() || options().get(0).setter().isEmpty()
        ? name()
        : options().get(0).setter();
  }

  String defaultValue() {
    Spec.Default given = field.getAnnotation(Spec.Default.class);
    if (given != null) {
      return given.value();
    }
    return switch (field.asType().toString().contains("Nullable")
        ? ""
        : type().replaceAll("<.*", "")) {
      case "boolean" -> "false";
      case "long" -> "0L";
      case "String" -> "\"\"";
      case "List" -> "List.of()";
      default -> "null";
    };
  }

  /** As they are typed; none unless its type is an enum. */
  List<String> enumConstants() {
    return field.asType() instanceof DeclaredType type
        ? type.asElement().getEnclosedElements().stream()
            .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
            .map(constant -> constant.toString().toLowerCase(Locale.ROOT).replace('_', '-'))
            .toList()
        : List.of();
  }
}
