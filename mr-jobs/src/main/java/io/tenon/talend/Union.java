package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.TalendType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Translates tUnite: its inputs' files are read end to end. */
final class Union {
  private Union() {}

  static Rows of(Component unite, Map<Link, Rows> inputs, Staging staging) {
    List<Link> links =
        inputs.keySet().stream().sorted(Comparator.comparing(Link::mergeOrder)).toList();
    if (links.stream().map(Link::mergeOrder).distinct().count() < links.size()) {
      unite.refuse("links", "they do not say in which order their rows come");
    }
    List<SchemaColumn> schema = unite.schema("FLOW");
    if (schema.stream().anyMatch(column -> column.type() == TalendType.DYNAMIC)) {
      unite.refuse("schema", "Tenon would align the fields of a Dynamic column by name");
    }
    List<Rows> parts =
        links.stream()
            .map(link -> requireNonNull(inputs.get(link)).byPosition(schema, unite))
            .toList();
    if (parts.isEmpty() || parts.stream().anyMatch(part -> part.fields().isEmpty())) {
      return Sources.placeholder(unite);
    }
    if (!areReadAlike(parts)) {
      parts = parts.stream().map(part -> staging.staged(part, unite)).toList();
    }
    if (!areReadAlike(parts)) {
      unite.refuse(
          "links", "its inputs differ in a column's type, date pattern, decimal mark or trimming");
    }
    Rows all = parts.get(0);
    for (Rows part : parts.subList(1, parts.size())) {
      all = append(all, part);
    }
    return all;
  }

  private static boolean areReadAlike(List<Rows> parts) {
    return parts.stream()
            .allMatch(part -> part.producer() instanceof Source source && source.badRows() == null)
        && parts.stream().map(Union::layoutOf).distinct().count() == 1;
  }

  private record Layout(
      ReadSpec reading, Map<Option, Template> parameters, String select, List<KeyType> types) {}

  private static Layout layoutOf(Rows rows) {
    return new Layout(
        rows.source().reading(),
        rows.source().parameters(),
        Field.select(rows.fields()),
        rows.fields().stream().map(Keys::typeOf).toList());
  }

  private static Rows append(Rows first, Rows second) {
    List<Field> fields = new ArrayList<>();
    for (Field field : first.fields()) {
      fields.add(field.with(field.empty().or(second.fields().get(fields.size()).empty())));
    }
    List<InputFile> files =
        Stream.concat(first.source().files().stream(), second.source().files().stream()).toList();
    return first.from(first.source().withFiles(files)).with(fields).via(second.route());
  }
}
