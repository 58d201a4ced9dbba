package io.tenon.input.text.layout;

import java.util.Set;

/**
 * What the options say of the header.
 *
 * @param names folded names that it is likely to have
 * @param required whether a header without them is refused anyway
 * @param doubtsWords whether nothing says that a first line of words is more than a row
 * @param trustsWords whether such a line is the header, even if it resembles the rows
 */
record HeaderHints(Set<String> names, boolean required, boolean doubtsWords, boolean trustsWords) {}
