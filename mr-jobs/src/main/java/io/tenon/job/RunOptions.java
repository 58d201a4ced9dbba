package io.tenon.job;

import org.jspecify.annotations.Nullable;

/** How the user wants a command run. Zero and null leave a choice to Tenon. */
public record RunOptions(
    int threads,
    long memoryBytes,
    int reducers,
    long splitBytes,
    long sortBufferBytes,
    @Nullable String tempDir) {}
