package io.tenon.accounts;

/** How a command brings its rows together, and why in that way. */
public record Strategy(String name, String reason) {}
