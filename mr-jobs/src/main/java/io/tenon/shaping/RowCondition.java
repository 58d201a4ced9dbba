package io.tenon.shaping;

import io.tenon.key.Key;
import io.tenon.spec.Condition;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Condition} whose column and reading are resolved.
 *
 * @param key one part, which is the column
 * @param bound the condition's value as that key encodes it, and as {@link Slice#toLatin1}; empty
 *     for null, and for a regular expression
 * @param remark how the value was understood, if it might have been meant otherwise; else null
 * @param question what must be asked unless further rows show how to read the value; else null
 */
public record RowCondition(
    Condition spec, Key key, String bound, @Nullable String remark, @Nullable String question)
    implements Serializable {}
