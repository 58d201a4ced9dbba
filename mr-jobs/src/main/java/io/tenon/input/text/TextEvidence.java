package io.tenon.input.text;

import java.io.Serializable;

/**
 * What a reader saw of a chunk's layout.
 *
 * @param textBytes the length of the chunk's own text
 * @param recordBytes the length of the records that start in it, below the header
 * @param usedWidth how many columns have a value, if that is more than the input has
 * @param delimitedRows in an input of one column, the rows that hold one of the usual delimiters
 */
record TextEvidence(
    long textBytes,
    long recordBytes,
    OddRows oddRows,
    FooterRows footerRows,
    int usedWidth,
    long delimitedRows)
    implements Serializable {}
