package io.tenon.accounts;

import java.util.List;

/**
 * The rows of one output.
 *
 * @param name that of its option
 * @param rowNoun what a summary calls one of its rows
 * @param rows fewer than are {@code due} if a pipe was closed early
 * @param partRows empty unless it is a partitioning
 */
public record OutputAccount(
    String name,
    String rowNoun,
    String path,
    long rows,
    long due,
    List<String> partNames,
    List<Long> partRows) {}
