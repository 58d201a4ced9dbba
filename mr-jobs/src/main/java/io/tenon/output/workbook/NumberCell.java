package io.tenon.output.workbook;

/** A number or date as a cell stores it, with the format that shows it. */
record NumberCell(String number, String format) {}
