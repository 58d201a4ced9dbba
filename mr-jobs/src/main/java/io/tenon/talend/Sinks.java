package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.format.OutputDialect;
import io.tenon.options.Option;
import io.tenon.output.SinkFormats;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.TalendType;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes files as Talend's components do. */
final class Sinks {
  private Sinks() {}

  static Sink of(Component output) {
    return switch (output.kind) {
      case DELIMITED_OUTPUT -> delimited(output);
      case EXCEL_OUTPUT -> workbook(output);
      case LOG -> log(output);
      case PIG_STORE -> pig(output);
      default -> throw new IllegalArgumentException(output.name + " is no output");
    };
  }

  private static Sink delimited(Component output) {
    output.refuseIfOn("USESTREAM", "a Java stream is no file");
    output.refuseIfOn("APPEND", "Tenon writes whole files");
    output.refuseIfOn("COMPRESS", "Tenon writes no zip; turn it off, and name the output .gz");
    output.refuseIfOn("SPLIT", "turn it off, and cut the result with tenon partition --max-rows");
    warnOfFileOptions(output);
    Parameters parameters = new Parameters(output);
    WriteSpec.Builder writing = WriteSpec.builder().header(output.isOn("INCLUDEHEADER"));
    if (output.isOn("CSV_OPTION")) {
      Parameters.Csv csv = parameters.csv(Option.OUT_DELIMITER);
      String ending = output.constant("CSVROWSEPARATOR", "\n");
      if (List.of("\n", "\r").contains(ending)
          && output.isOnOrAbsent("OS_LINE_SEPARATOR_AS_ROW_SEPARATOR")) {
        ending = "\n";
        output.remark(
            "on Windows, Talend ends its rows with CRLF; Tenon writes LF, unless the job has"
                + " out-record-separator");
      }
      output.remark("Tenon leaves a field that is \\N unquoted");
      writing
          .delimiter(csv.delimiter())
          .quote(csv.quote())
          .escape(csv.escape())
          .quoteAll(true)
          .bareHeader(true)
          .recordSeparator(ending);
    } else {
      writing
          .delimiter(parameters.separator(Option.OUT_DELIMITER, "FIELDSEPARATOR", ";"))
          .quote("")
          .recordSeparator(output.constant("ROWSEPARATOR", "\n"));
    }
    String encoding = parameters.encoding(Option.OUT_ENCODING, "ISO-8859-15");
    // Java's UTF-16 is big-endian, and Tenon's is not.
    if (parameters.byOption.containsKey(Option.OUT_ENCODING)) {
      if (encoding.equals("UTF-16")) {
        parameters.byOption.remove(Option.OUT_ENCODING);
        output.warn("ENCODING keeps the value that the context had at the import");
      } else {
        output.remark(
            "if a parameter sets its encoding to UTF-16, Tenon writes little-endian, and Talend"
                + " big-endian");
      }
    }
    writing
        .encoding(encoding.equals("UTF-16") ? "UTF-16BE" : encoding)
        .byteOrderMark(encoding.equals("UTF-16"));
    Template path = textPath(output, "FILENAME", output.name);
    boolean overwrite = !output.isOn("FILE_EXIST_EXCEPTION") && isSameEachRun(path);
    return text(parameters, path, writing, overwrite);
  }

  private static Sink workbook(Component output) {
    output.refuseIfOn("USE_OUTPUT_STREAM", "a Java stream is no file");
    output.refuseIfOn("APPEND_FILE", "Tenon writes whole workbooks");
    output.refuseIfOn("PROTECT_FILE", "Tenon sets no password");
    warnOfFileOptions(output);
    output.noteIfOn(
        Caveat.Concern.DETAILS,
        "FIRST_CELL_Y_ABSOLUTE",
        "the table starts at A1, whatever FIRST_CELL_X and FIRST_CELL_Y say");
    Template path = output.path("FILENAME", output.name);
    boolean renamed =
        path.required().isEmpty() && !path.text().toLowerCase(Locale.ROOT).endsWith(".xlsx");
    if (renamed) {
      output.explainFile(
          "Tenon writes .xlsx, so the file's name has that ending. It replaces no such file, unless"
              + " the job has overwrite=true");
      path = path.mapLast(name -> name.replaceFirst("(?i)\\.xls$", "") + ".xlsx");
    }
    Template sheet = output.expression("SHEETNAME", "Sheet1");
    try {
      OutputSpec.builder("-").sheet(sheet.text()).build();
    } catch (UsageException e) {
      output.refuse("SHEETNAME", String.valueOf(e.getMessage()));
    }
    WriteSpec writing = WriteSpec.builder().header(output.isOn("INCLUDEHEADER")).build();
    return new Sink(output, path, writing, sheet, !renamed && isSameEachRun(path), Map.of());
  }

  private static void warnOfFileOptions(Component output) {
    output.noteIfOn(
        Caveat.Concern.DETAILS,
        "DELETE_EMPTYFILE",
        "Talend deletes the file if it gets no rows; Tenon writes it");
    output.noteIfOn(
        Caveat.Concern.VALUES,
        "ADVANCED_SEPARATOR",
        "Talend writes numbers with its ADVANCED_SEPARATOR; Tenon leaves them as they came");
  }

  private static Sink log(Component log) {
    boolean basic = !log.isOn("TABLE_PRINT") && !log.isOn("VERTICAL");
    if (!basic
        || Stream.of("PRINT_UNIQUE_NAME", "PRINT_COLNAMES", "USE_FIXED_LENGTH")
            .anyMatch(log::isOn)) {
      log.remark("Tenon prints plain rows, without Talend's frames, labels and widths");
    }
    Parameters parameters = new Parameters(log);
    WriteSpec.Builder writing = WriteSpec.builder().header(!basic || log.isOn("PRINT_HEADER"));
    if (basic) {
      writing
          .delimiter(parameters.separator(Option.OUT_DELIMITER, "FIELDSEPARATOR", "|"))
          .quote("");
    } else {
      writing.delimiter("|").quote("\"");
    }
    return text(parameters, null, writing, false);
  }

  private static Sink pig(Component store) {
    Sources.requirePigStorage(store, "STORE");
    store.remark("the parts have other names than Pig's, and their rows another order");
    Parameters parameters = new Parameters(store);
    String delimiter = parameters.pigDelimiter(Option.OUT_DELIMITER, "FIELD_SEPARATOR_CHAR");
    WriteSpec.Builder writing = WriteSpec.builder().delimiter(delimiter).quote("").header(false);
    Template folder =
        store
            .path("OUTPUT_FILENAME", store.name)
            .mapLast(name -> name.replaceFirst("/+$", ""))
            .then(Template.of("/"));
    return text(parameters, folder, writing, store.isOn("RM_OUTPUT") && isSameEachRun(folder));
  }

  /** A file of tFSJoin, with the separators of its input. {@code role} is OUTPUT or REJECT. */
  static Sink fileScale(Component join, String role) {
    Parameters parameters = new Parameters(join);
    WriteSpec.Builder writing =
        WriteSpec.builder()
            .delimiter(
                parameters.separator(
                    Option.OUT_DELIMITER, join.ownOrShared("INPUT", "FIELD_SEPARATOR_CHAR"), ";"))
            .recordSeparator(
                join.constant(join.ownOrShared("INPUT", "RECORD_SEPARATOR_CHAR"), "\n"))
            .quote("")
            .encoding(parameters.encoding(Option.OUT_ENCODING, "ISO-8859-1"))
            .header(false);
    String parameter = join.name + "_" + role.toLowerCase(Locale.ROOT);
    return text(parameters, textPath(join, role + "_FILENAME", parameter), writing, false);
  }

  private static Template textPath(Component output, String setting, String parameter) {
    Template path = output.path(setting, parameter);
    if (!SinkFormats.promisesPlainText(path.text())) {
      output.explainFile(
          "Talend writes plain text under any name; Tenon goes by this one's ending, so give"
              + " another");
    }
    return path;
  }

  /** Talend never replaces a file that has the run's id in its name. */
  private static boolean isSameEachRun(Template path) {
    return !path.parameters().contains(Variables.PROCESS_ID);
  }

  private static Sink text(
      Parameters parameters,
      @Nullable Template path,
      WriteSpec.Builder writing,
      boolean overwrite) {
    WriteSpec spec;
    try {
      spec = writing.build();
      OutputDialect.of(spec, null, false);
    } catch (UsageException e) {
      parameters.component.refuse(String.valueOf(e.getMessage()));
      spec = WriteSpec.DEFAULTS;
    }
    return new Sink(parameters.component, path, spec, null, overwrite, parameters.byOption);
  }

  /** Talend writes every value again from its type. */
  static void warnOfValues(Component output, List<Field> fields) {
    List<String> retyped = new ArrayList<>();
    for (Field field : fields) {
      SchemaColumn column = field.column();
      Field.Origin origin = field.origin();
      String name = Messages.quote(field.name());
      if (field.mayBeZero()) {
        output.warnOfValue(
            "where nothing sets " + name + ", Talend writes 0 or false; Tenon leaves it empty");
      }
      if (origin == null) {
        continue;
      }
      if (column.type() == TalendType.DATE && !column.pattern().equals(origin.read().pattern())) {
        output.warnOfValue(
            "Talend writes %s as %s; Tenon leaves it as %s"
                .formatted(
                    name,
                    column.pattern(),
                    origin.read().pattern().isEmpty() ? "ISO 8601" : origin.read().pattern()));
      } else if (column.rounded()) {
        output.warnOfValue(
            "Talend rounds " + name + " to its precision; Tenon leaves it as it came");
      } else if (!origin.read().isText()) {
        retyped.add(field.name());
      }
    }
    if (!retyped.isEmpty()) {
      output.warnOfValue(
          "Talend writes "
              + Messages.list(retyped)
              + " again by type, so 007 becomes 7 and a Double 5 becomes 5.0; Tenon leaves values"
              + " as they came");
    }
  }
}
