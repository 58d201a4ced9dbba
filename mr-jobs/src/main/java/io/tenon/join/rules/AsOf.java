package io.tenon.join.rules;

import io.tenon.spec.ValueTolerance;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** {@code age} is how far the right value may lie before the left; null for any distance. */
public record AsOf(@Nullable ValueTolerance age) implements Serializable {}
