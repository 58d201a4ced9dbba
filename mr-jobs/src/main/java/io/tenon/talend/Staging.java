package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.spec.Column;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.EmptyLines;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.RepeatedHeader;
import io.tenon.spec.WriteSpec;
import io.tenon.text.ListSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A step reads only files, so this puts rows into files of the import's folder. */
final class Staging {
  private final String folder;
  private final Set<String> names = new HashSet<>();
  private final IdentityHashMap<Rows, Rows> staged = new IdentityHashMap<>();

  /** {@code folder} is empty, or ends in a slash. */
  Staging(String folder, JobGraph job) {
    this.folder = folder;
    // A file's name is also that of its parameter, and a stand-in's parameter has its outlet's.
    job.components().stream()
        .flatMap(component -> job.linksFrom(component).stream())
        .forEach(link -> names.add(link.outlet().identifier().toLowerCase(Locale.ROOT)));
  }

  /** Gives rows whose fields are all in files. {@code asker} copies them, if that is needed. */
  Rows inFiles(Rows rows, Component asker) {
    boolean isReadable =
        rows.producer() instanceof Source
            && rows.fields().stream().allMatch(field -> field.origin() != null);
    return isReadable ? rows : staged(rows, asker);
  }

  /** A side of a join is one file. */
  Rows inOneFile(Rows rows, Component asker) {
    Rows readable = inFiles(rows, asker);
    return readable.source().files().size() == 1 ? readable : staged(readable, asker);
  }

  /** Writes the rows to a new file, once for all who ask. */
  Rows staged(Rows rows, Component asker) {
    return staged.computeIfAbsent(rows, unused -> stage(rows, asker));
  }

  private Rows stage(Rows rows, Component asker) {
    Component maker = asker;
    String suffix = "_rows";
    if (rows.producer() instanceof Operation operation) {
      maker = operation.component();
      suffix = operation.purpose() == Operation.Purpose.REJECTS ? "_rejects" : suffix;
    }
    // A schema can have a Dynamic column only at its end, and only that column needs a header.
    List<Field> stored =
        rows.fields().stream().sorted(Comparator.comparing(Field::isDynamic)).toList();
    boolean hasHeader = stored.stream().anyMatch(Field::isDynamic);
    Sink sink = csv(maker, freshName(maker.name + suffix), hasHeader, true);
    InputFile file = new InputFile.Staged(new Write(rows.with(stored), sink));
    return new Rows(
        Source.of(maker, file, readingOf(maker, stored, hasHeader)),
        rows.fields().stream().map(Field::stored).toList(),
        List.of());
  }

  /** Gives one row with these values, in these columns. */
  Rows literals(Component owner, Map<SchemaColumn, String> values) {
    String name = freshName(owner.name + "_literals");
    String text =
        values.values().stream()
            .map(ListSyntax::inQuotes)
            .collect(Collectors.joining(",", "", "\n"));
    List<Field> fields =
        values.keySet().stream()
            .map(column -> new Field(column, null, Field.Empty.TEXT).stored())
            .toList();
    InputFile file = new InputFile.Literals(pathOf(name), name + ".csv", text);
    return new Rows(Source.of(owner, file, readingOf(owner, fields, false)), fields, List.of());
  }

  /** Gives a file for the user. Outside the import's own folder, it replaces none. */
  Sink handover(Component owner, String name) {
    return csv(owner, freshName(name), true, !folder.isEmpty());
  }

  private Sink csv(Component owner, String name, boolean hasHeader, boolean overwrite) {
    WriteSpec writing = WriteSpec.builder().delimiter(",").quote("\"").header(hasHeader).build();
    return new Sink(owner, pathOf(name), writing, null, overwrite, Map.of());
  }

  private Template pathOf(String name) {
    return Template.parameter(name, folder + name + ".csv");
  }

  private String freshName(String wanted) {
    String name = wanted;
    for (int number = 2; !names.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = wanted + number;
    }
    return name;
  }

  private static ReadSpec readingOf(Component owner, List<Field> fields, boolean hasHeader) {
    List<Column> columns = new ArrayList<>();
    Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
    for (Field field : fields) {
      Field.Origin origin = field.origin();
      columns.add((origin == null ? field.column() : origin.read()).toColumn(field.name()));
      if (origin != null && origin.read().type().columnType.isNumber()) {
        marks.add(origin.decimal());
      }
    }
    if (marks.size() > 1) {
      owner.refuse("schema", "its numbers have two decimal marks, so no later step can read them");
    }
    ReadSpec.Builder reading =
        ReadSpec.builder()
            .delimiter(",")
            .quote("\"")
            .header(hasHeader ? 1 : 0)
            .repeatedHeader(RepeatedHeader.KEEP)
            .skip(0)
            .footer(0)
            .emptyLines(EmptyLines.KEEP)
            .decimal(marks.stream().findFirst().orElse(DecimalMark.POINT));
    return Sources.withSchema(owner, reading, columns);
  }
}
