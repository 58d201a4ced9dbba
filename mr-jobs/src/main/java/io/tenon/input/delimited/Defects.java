package io.tenon.input.delimited;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.Row;
import io.tenon.input.TextFile;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;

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
      case INVALID_ENCODING -> invalidText(record, file);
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

  private static BadValueException invalidText(Slice record, TextFile file) {
    if (file.isSheet()) {
      return new BadValueException(
          "a formula was never calculated and has no stored result, or a text holds a broken"
              + " character",
          "open the workbook in Excel or LibreOffice, recalculate it (Ctrl+Shift+F9 in LibreOffice)"
              + " and save it");
    }
    boolean utf8 = file.encoding().equals("UTF-8");
    if (utf8 && record.toString().contains("\uFFFF")) {
      return new BadValueException("the text holds U+FFFF, which is no character", "take it out");
    }
    return new BadValueException(
        "the text is not valid " + file.encoding(),
        "give the file's encoding, such as --encoding " + (utf8 ? "windows-1252" : "UTF-8"));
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
