package io.tenon.input.text;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.Row;
import io.tenon.spec.ColumnWidth;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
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
          new BadValueException("text follows a closing quote", quoteAdvice(record, options));
      case TOO_MANY_FIELDS ->
          new BadValueException(
              "the record has more than the limit of " + Messages.count(Row.MAX_FIELDS, "column"),
              "check --delimiter and --record-separator");
      case INVALID_ENCODING -> file.invalidText(record);
      case UNCLOSED_QUOTE ->
          new BadValueException(
              "a quote opens here and never closes", quoteAdvice(record, options));
      case OVERLONG_QUOTE ->
          new BadValueException(
              "a quote opens here and does not close within " + limit,
              "give --quote none if quotes are plain text, or raise --max-record-size");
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

  private static String quoteAdvice(Slice record, ReadSpec options) {
    String escaped = "\\" + requireNonNullElse(options.quote(), "\"");
    return options.anyEscape().isEmpty() && record.toString().contains(escaped)
        ? "if a backslash protects the quotes inside a field, give --quote-escape '\\' for Spark's"
            + " files or --escape '\\' for Hive's and MySQL's; else --quote none"
        : "give --quote none if quotes are plain text in this file; inside a quoted field they must"
            + " be doubled";
  }
}
