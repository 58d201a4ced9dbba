package io.tenon.talend;

import io.tenon.spec.Column;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.TalendType;
import io.tenon.text.DateLetters;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keys that compare as Talend's Java does. */
final class Keys {
  private Keys() {}

  /** Gives the keys of a tSortRow. */
  static List<KeySpec> ofCriteria(Component sort, Rows input) {
    List<KeySpec> keys = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Map<String, String> criterion : table(sort, "CRITERIA")) {
      Field field = input.find(criterion.get("COLNAME"), sort, "CRITERIA", "its input");
      if (field != null && seen.add(field.name())) {
        keys.add(criterion(sort, field, criterion));
      }
    }
    return keys;
  }

  private static KeySpec criterion(Component sort, Field field, Map<String, String> criterion) {
    String method = criterion.getOrDefault("SORT", "");
    String order = criterion.getOrDefault("ORDER", "");
    TalendType type = field.column().type();
    boolean possible =
        switch (method) {
          case "alpha" -> isComparable(type);
          case "num" -> !field.column().isText();
          case "date" -> type == TalendType.DATE;
          default -> false;
        };
    if (!possible || !List.of("asc", "desc").contains(order)) {
      sort.refuse(
          "CRITERIA",
          "%s, cannot be sorted as %s, %s"
              .formatted(
                  field.column().nameAndType(), Messages.quote(method), Messages.quote(order)));
    }
    String name = field.shownName();
    boolean printed = method.equals("alpha") && type != TalendType.STRING && !field.isDynamic();
    if (field.isDynamic()) {
      sort.warn(
          "Talend sorts "
              + name
              + " by one text of all its fields; Tenon field by field, which can differ where a"
              + " value is the start of another");
    } else if (printed) {
      sort.warn(
          "Talend sorts "
              + name
              + " by the text that it would write, with the word null; Tenon by the text as it"
              + " came");
    } else {
      warnOfType(sort, field);
    }
    if (type == TalendType.STRING && field.empty().isInDoubt()) {
      sort.warn(
          "Talend takes a missing "
              + name
              + " for less than an empty one; in Tenon they are equal");
    }
    KeySpec key =
        KeySpec.of(field.nameInFile()).withType(printed ? textType(field) : typeOf(field));
    boolean descending = order.equals("desc");
    key = descending ? key.inDescendingOrder() : key;
    // Null is smallest, but its word comes after all digits.
    return descending == printed ? key.withNullsFirst() : key;
  }

  /** Gives the keys of a tJoin, a tPigJoin or a tFSJoin. */
  static List<KeySpec> ofJoin(Component join, Rows main, Rows lookup) {
    List<KeySpec> keys = new ArrayList<>();
    for (Map<String, String> pair : table(join, "JOIN_KEY")) {
      Field left = main.find(pair.get("INPUT_COLUMN"), join, "JOIN_KEY", "the main input");
      Field right = lookup.find(pair.get("LOOKUP_COLUMN"), join, "JOIN_KEY", "the lookup");
      if (left != null && right != null) {
        keys.add(pair(join, "JOIN_KEY", left, right));
      }
    }
    return keys;
  }

  static KeySpec pair(Component join, String setting, Field left, Field right) {
    TalendType type = left.column().type();
    if (!left.column().fits(right.column())
        || left.isDynamic() != right.isDynamic()
        || !isComparable(type)
        || !isComparable(right.column().type())) {
      join.refuse(setting, left.nameAndType() + ", cannot be matched with " + right.nameAndType());
    }
    warnOfType(join, left);
    String name = left.shownName();
    if (left.isDynamic()) {
      join.warn(
          "Tenon matches the fields of "
              + name
              + " by position; Talend may compare their names too");
    }
    if (type == TalendType.BIG_DECIMAL) {
      join.warn("Talend does not match 1.0 with 1.00 in " + name + "; Tenon does");
    }
    if (type == TalendType.STRING && (left.empty().isInDoubt() || left.empty() != right.empty())) {
      join.warn("Talend does not match a missing " + name + " with an empty one; Tenon does");
    }
    if (typeOf(left) != typeOf(right) && typeOf(left).isText()) {
      join.warn("Talend trims one side of the key " + name + "; Tenon trims both");
    }
    return KeySpec.of(left.nameInFile())
        .pairedWith(right.nameInFile())
        .withType(typeOf(left) == KeyType.UTF16 ? typeOf(right) : typeOf(left));
  }

  private static List<Map<String, String>> table(Component component, String setting) {
    if (component.table(setting).isEmpty()) {
      component.refuse(setting, "it names no column");
    }
    return component.table(setting);
  }

  static void warnOfType(Component component, Field field) {
    String name = field.shownName();
    switch (field.column().type()) {
      case BOOLEAN ->
          component.warn(
              "in "
                  + name
                  + ", Talend takes t, y and yes for false, like any other word; Tenon takes those"
                  + " for true, and others for a bad row");
      case CHARACTER ->
          component.warn("Talend compares the first character of " + name + "; Tenon all");
      case FLOAT, DOUBLE ->
          component.warn(
              "Talend rounds "
                  + name
                  + " to its type before it compares; Tenon compares all digits");
      case DATE -> {
        String slip =
            field.origin() == null ? null : DateLetters.slipIn(field.origin().read().pattern());
        if (slip != null) {
          component.warn("Tenon reads " + name + " as Talend does, but in its pattern " + slip);
        }
      }
      default -> {}
    }
    if (field.mayBeZero()) {
      component.warn("where nothing sets " + name + ", Talend compares 0 or false; Tenon null");
    }
  }

  private static boolean isComparable(TalendType type) {
    return !EnumSet.of(TalendType.BYTES, TalendType.LIST, TalendType.DOCUMENT).contains(type);
  }

  /** A date's pattern is in the schema. */
  static KeyType typeOf(Field field) {
    Column.Type type = field.column().type().columnType;
    return switch (type) {
      case DATE -> KeyType.DATE;
      case BOOLEAN -> KeyType.BOOLEAN;
      default -> type.isNumber() ? KeyType.NUM : textType(field);
    };
  }

  private static KeyType textType(Field field) {
    return field.origin() != null && field.origin().trimmed() ? KeyType.TEXT : KeyType.UTF16;
  }
}
