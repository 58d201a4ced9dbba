package io.tenon.input.workbook;

import java.io.Serializable;

/**
 * A cell that is merged downwards. Whatever the cells under it still store is not shown, nor read.
 *
 * @param fills whether each of its rows gets its value, or only the first
 */
record Merge(Area area, boolean fills) implements Serializable {}
