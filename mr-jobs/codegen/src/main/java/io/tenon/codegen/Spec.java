package io.tenon.codegen;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A record whose components are options. Its nested {@code Builder} extends the generated {@code
 * NAMEBuilder}.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface Spec {
  /**
   * The {@code OptionGroup} of its options. The command of {@code OWN} ones is in the record's
   * name.
   */
  String group();

  /**
   * Declares the option that sets a component, or an option of an {@code OptionGroup} that sets
   * none.
   */
  @Retention(RetentionPolicy.SOURCE)
  @Repeatable(Options.class)
  @interface Option {
    /** What the help calls its value. A flag has none, and sets the opposite of its default. */
    String value() default "";

    String help();

    /** The default is the setter's name, such as {@code keep-order} for {@code keepOrder}. */
    String name() default "";

    /** The builder's method, if that is not named like the component. */
    String setter() default "";

    /**
     * The method of {@code Setting} that parses the value, and that of {@code ValueText} that
     * prints it. Text, whole numbers and enums need none. A list of text with none is an option
     * that may be repeated.
     */
    String syntax() default "";

    /**
     * Whether each use adds an item to the component's list. The item's type has a static {@code
     * parse} and a {@code text}, and the builder gets a method of the option's name that adds one.
     */
    boolean adds() default false;

    /** The values to complete, if those are not all of an enum's. */
    String[] choices() default {};

    String letter() default "";

    /** The commands that take it, if some do not take this option of a shared spec. */
    String[] commands() default {};
  }

  /** Holds the options of a component that has several. */
  @Retention(RetentionPolicy.SOURCE)
  @interface Options {
    Option[] value();
  }

  /** The component is set by the option that another spec declares for one of its name. */
  @Retention(RetentionPolicy.SOURCE)
  @interface SharedOption {}

  /** A Java expression for a component's default, unless that is null, false, zero or empty. */
  @Retention(RetentionPolicy.SOURCE)
  @interface Default {
    String value();
  }
}
