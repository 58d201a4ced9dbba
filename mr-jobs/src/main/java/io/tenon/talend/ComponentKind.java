package io.tenon.talend;

import java.util.stream.Stream;

/** The components that can be imported. */
enum ComponentKind {
  DELIMITED_INPUT("tFileInputDelimited"),
  EXCEL_INPUT("tFileInputExcel"),
  PIG_LOAD("tPigLoad"),
  FILE_SCALE_JOIN("tFSJoin"),
  SORT("tSortRow"),
  JOIN("tJoin"),
  MAP("tMap"),
  PIG_JOIN("tPigJoin"),
  FILTER_ROW("tFilterRow"),
  FILTER_COLUMNS("tFilterColumns"),
  PIG_FILTER_COLUMNS("tPigFilterColumns"),
  REPLICATE("tReplicate"),
  UNITE("tUnite"),
  DELIMITED_OUTPUT("tFileOutputDelimited"),
  EXCEL_OUTPUT("tFileOutputExcel"),
  LOG("tLogRow"),
  PIG_STORE("tPigStoreResult"),
  OTHER("");

  private final String label;

  ComponentKind(String label) {
    this.label = label;
  }

  static ComponentKind named(String label) {
    return Stream.of(values()).filter(kind -> kind.label.equals(label)).findFirst().orElse(OTHER);
  }

  boolean takesNoRows() {
    return rejectsBadRows() || this == PIG_LOAD || this == FILE_SCALE_JOIN;
  }

  boolean rejectsBadRows() {
    return this == DELIMITED_INPUT || this == EXCEL_INPUT;
  }

  boolean hasLookups() {
    return this == JOIN || this == MAP;
  }

  boolean isOutput() {
    return this == DELIMITED_OUTPUT || this == EXCEL_OUTPUT || this == LOG || this == PIG_STORE;
  }
}
