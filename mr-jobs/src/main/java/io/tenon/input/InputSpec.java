package io.tenon.input;

import java.util.List;

/** An input as the user gave it: files, folders, globs or {@code -}. */
public record InputSpec(List<String> paths, ReadOptions options) {}
