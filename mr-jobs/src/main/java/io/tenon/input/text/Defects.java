package io.tenon.input.text;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.Dialect;
import io.tenon.format.Row;
import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.spec.ColumnWidth;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Puts what the scanner found into words. */
public final class Defects {
  private Defects() {}

  public static BadValueException describe(
      Defect defect, Slice record, TextFile file, ReadSpec options) {
    String limit = Messages.size(options.maxRecordBytes());
    return switch (defect) {
      case NONE -> throw new IllegalArgumentException("no defect");
      case TEXT_AFTER_QUOTE ->
          new BadValueException(
              "text follows a closing quote", "inside a quoted field, quotes must be doubled");
      case TOO_MANY_FIELDS ->
          new BadValueException(
              "the record has more than the limit of " + Messages.count(Row.MAX_FIELDS, "column"),
              "check --delimiter and --record-separator");
      case INVALID_ENCODING -> file.invalidText(record);
      case UNCLOSED_QUOTE ->
          new BadValueException("a quote opens here and never closes", "the file may be cut off");
      case OVERLONG_QUOTE ->
          new BadValueException(
              "a quote opens here and does not close within " + limit,
              "raise --max-record-size if a value is so long");
      case OVERLONG_RECORD ->
          new BadValueException(
              "the record is longer than " + limit,
              "check --record-separator, or raise --max-record-size");
    };
  }

  /** For a line of fixed-width text that has more than spaces past its last column. */
  static BadValueException longLine(Slice line, ReadSpec options) {
    String text = StringUtils.stripEnd(line.toString(), " ");
    long allowed = options.widths().stream().mapToLong(ColumnWidth::characters).sum();
    long characters = text.codePointCount(0, text.length());
    String advice =
        text.indexOf('\u0085') >= 0
            ? "its records end in the character NEL, so give --record-separator '\\u0085'"
            : characters >= 2 * allowed && line.toString().codePoints().count() % allowed == 0
                ? "if the file has no line breaks, put them in first, as fold -w "
                    + allowed
                    + " does; else check --widths"
                : "check --widths, or give --cut-long-rows to leave the rest out";
    return new BadValueException(
        "the line has %s, but the widths add up to %s"
            .formatted(Messages.count(characters, "character"), Messages.number(allowed)),
        advice);
  }

  /** The other readings of quotes and backslashes that might make a good row of a bad record. */
  public static List<Answer> rivals(
      Defect defect, String record, Dialect dialect, ReadSpec options) {
    List<Answer> rivals = new ArrayList<>();
    boolean isOpen = options.quote() == null && dialect.escape().isEmpty();
    boolean escapesQuote = !dialect.quote().isEmpty() && record.contains("\\" + dialect.quote());
    if (options.anyEscape().isEmpty()) {
      if (escapesQuote && dialect.escape().isEmpty()) {
        String effect = "if a backslash protects quotes, as Spark writes them";
        rivals.add(new Answer(Map.of(Setting.QUOTE_ESCAPE, "\\"), effect, isOpen));
      }
      if (escapesQuote
          || record.contains("\\" + dialect.delimiter().text())
          || record.endsWith("\\")) {
        String effect = "if a backslash protects separators too, as Hive and MySQL write them";
        rivals.add(new Answer(Map.of(Setting.ESCAPE, "\\"), effect, isOpen && escapesQuote));
      }
    }
    if (List.of(Defect.TEXT_AFTER_QUOTE, Defect.UNCLOSED_QUOTE, Defect.OVERLONG_QUOTE)
        .contains(defect)) {
      // A quote that never closes may be where the file was cut off.
      boolean isPlainText = isOpen && defect == Defect.TEXT_AFTER_QUOTE;
      rivals.add(
          new Answer(
              Map.of(Setting.QUOTE, ""), "if quotes are plain text in this file", isPlainText));
    }
    return rivals;
  }
}
