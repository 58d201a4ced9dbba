package io.tenon.text;

import org.jspecify.annotations.Nullable;

/** The letters of Java's date patterns. */
public final class DateLetters {
  private DateLetters() {}

  /** The pattern without its quoted text. */
  public static String of(String pattern) {
    return pattern.replaceAll("'[^']*'", "'");
  }

  /** Says what a letter means that was most likely meant as another; null if there is none. */
  public static @Nullable String slipIn(String pattern) {
    String letters = of(pattern);
    if (letters.contains("Y") && !letters.contains("w")) {
      return "Y is the year of a week; the year is y";
    }
    if (letters.contains("D") && letters.contains("M")) {
      return "D is the day of the year; the day of the month is d";
    }
    return letters.matches("(?s)[^HhKk]*m[^HhKk]*") ? "m is the minute; the month is M" : null;
  }
}
