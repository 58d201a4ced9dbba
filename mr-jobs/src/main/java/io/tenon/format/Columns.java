package io.tenon.format;

import io.tenon.bytes.Slice;
import io.tenon.spec.Column;
import io.tenon.spec.Schema;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of an input, and how a name finds them.
 *
 * @param named false when the names are only positions, so that output gets no header
 * @param dynamicName the schema's name for all the dynamic columns together
 * @param storedSize how many are the input's own. Those that follow are derived
 */
public record Columns(List<Column> all, boolean named, @Nullable String dynamicName, int storedSize)
    implements Serializable {

  public Columns(List<Column> stored, boolean named, @Nullable String dynamicName) {
    this(stored, named, dynamicName, stored.size());
  }

  public static Columns of(List<String> names, boolean named) {
    return new Columns(names.stream().map(Column::untyped).toList(), named, null);
  }

  /** The columns of a file that a schema fits. Dynamic fields keep the file's names. */
  public static Columns of(Schema schema, List<String> fileNames) {
    List<Column> columns = schema.columns();
    if (!schema.endsInDynamic()) {
      return new Columns(columns, true, null);
    }
    List<Column> all = new ArrayList<>(columns.subList(0, columns.size() - 1));
    for (String name : fileNames.subList(all.size(), fileNames.size())) {
      all.add(new Column(name, Column.Type.DYNAMIC, ""));
    }
    return new Columns(all, true, columns.get(columns.size() - 1).name());
  }

  public static List<String> positions(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
  }

  /** The form in which two spellings of a name are equal. */
  public static String fold(String name) {
    Slice visible = new VisibleText().of(Slice.of(name));
    String seen = visible.toString();
    boolean ascii = visible.length() == seen.length();
    return (ascii ? seen : Normalizer.normalize(seen, Normalizer.Form.NFC))
        .toLowerCase(Locale.ROOT);
  }

  /** For each wanted name, its index among a file's own: empty if in order, null if they differ. */
  public static @Nullable List<Integer> alignment(List<String> wanted, List<String> own) {
    // Names that differ only in case are told apart by their exact spelling.
    boolean exact = wanted.stream().map(Columns::fold).distinct().count() < wanted.size();
    List<String> wantedForms = exact ? wanted : wanted.stream().map(Columns::fold).toList();
    List<String> ownForms = exact ? own : own.stream().map(Columns::fold).toList();
    if (ownForms.equals(wantedForms)) {
      return List.of();
    }
    List<Integer> order = wantedForms.stream().map(ownForms::indexOf).toList();
    boolean same =
        own.size() == wanted.size()
            && !order.contains(-1)
            && new HashSet<>(order).size() == order.size();
    return same ? order : null;
  }

  /** These columns, and untyped ones after them. */
  public Columns plus(List<String> names) {
    List<Column> longer = new ArrayList<>(all);
    longer.addAll(of(names, named).all);
    return new Columns(longer, named, dynamicName);
  }

  /** These columns, with the types of those that {@code types} names. */
  public Columns withTypes(List<Column> types, String inputName) {
    List<Column> typed = new ArrayList<>(all);
    for (Column given : types) {
      for (int column : require(given.name(), inputName)) {
        typed.set(column, new Column(get(column).name(), given.type(), given.pattern()));
      }
    }
    return new Columns(typed, named, dynamicName, storedSize);
  }

  /** These columns, and a derived one after them. */
  public Columns plusDerived(Column derived) {
    return new Columns(
        Stream.concat(all.stream(), Stream.of(derived)).toList(), named, dynamicName, storedSize);
  }

  /** Without the derived ones. */
  public Columns stored() {
    return new Columns(all.subList(0, storedSize), named, dynamicName);
  }

  public int size() {
    return all.size();
  }

  public Column get(int index) {
    return all.get(index);
  }

  public List<String> names() {
    return all.stream().map(Column::name).toList();
  }

  /** The one column of that name, or all that a dynamic column stands for. */
  public List<Integer> require(String name, String inputName) {
    List<Integer> found = find(name, inputName);
    if (found.isEmpty()) {
      throw new UsageException(
          "%s has no column %s; %sits columns are %s"
              .formatted(
                  inputName,
                  Messages.name(name),
                  named ? "" : "it has no header, so ",
                  Messages.names(names())));
    }
    return found;
  }

  /**
   * Looks by exact name, then as a message shows it, then as {@link #fold} has it, then by
   * position. The result is empty if none finds a column.
   */
  public List<Integer> find(String name, String inputName) {
    if (dynamicName != null && fold(dynamicName).equals(fold(name))) {
      return indexes(column -> column.type() == Column.Type.DYNAMIC);
    }
    List<Integer> found = indexes(column -> column.name().equals(name));
    if (found.isEmpty()) {
      found = indexes(column -> isShownAs(column.name(), name));
    }
    if (found.isEmpty()) {
      String folded = fold(name);
      found = indexes(column -> fold(column.name()).equals(folded));
    }
    if (found.size() > 1) {
      throw new UsageException(
          "%s has more than one column %s; name it by position, such as %s or %s"
              .formatted(inputName, Messages.name(name), found.get(0) + 1, found.get(1) + 1));
    }
    int position = found.isEmpty() ? positions(size()).indexOf(name.strip()) : -1;
    return position >= 0 ? List.of(position) : found;
  }

  /** Where no shell takes a message's quotes off, as in a job file, the list's own remain. */
  private static boolean isShownAs(String name, String pasted) {
    String shown = Messages.shownName(name);
    return shown.equals(pasted)
        || (shown.contains("\\") && shown.strip().equals(pasted))
        || shown.equals(ListSyntax.unquote(pasted));
  }

  private List<Integer> indexes(Predicate<Column> test) {
    return IntStream.range(0, size()).filter(index -> test.test(get(index))).boxed().toList();
  }
}
