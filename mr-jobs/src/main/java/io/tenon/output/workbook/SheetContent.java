package io.tenon.output.workbook;

import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** What a sheet is to hold. */
sealed interface SheetContent permits DataSheet, SummarySheet {
  String name();

  /** Returns the range of its filter, if it has one. {@code shown} is for messages. */
  @Nullable String write(Writer out, Styles styles, String shown) throws IOException;
}
