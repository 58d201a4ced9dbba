package io.tenon.input;

import static java.util.Objects.requireNonNull;

import io.tenon.format.Columns;
import io.tenon.format.Row;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.listing.FolderValues;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The columns of files that {@code --union} reads as one input, in the order in which they first
 * appear. Names match as {@link Columns#fold} has them, except that those which one file tells
 * apart by their spelling alone must be spelled exactly.
 */
public final class ColumnUnion {
  /** Stands for the field of a column that a file lacks. */
  public static final int LACKING = -1;

  private static final int MAX_NOTICES = 5;

  /** A file's name in messages, and the names of its own columns. */
  public record Header(String file, List<String> names) {}

  /** The columns that have one name, and the header that brought them. */
  private record Namesakes(Header source, List<Integer> fields, List<Integer> columns) {}

  private final ReadSpec options;
  private final List<String> folderKeys;
  private final List<Header> headers;
  private final List<String> names = new ArrayList<>();
  private final Set<String> spelledExactly = new HashSet<>();
  private final Map<String, Namesakes> byName = new HashMap<>();

  /** Files with the same header share one list, which keeps the plan small. */
  private final Map<List<String>, List<Integer>> orders = new HashMap<>();

  /** Throws if it is not certain where each field belongs. */
  public ColumnUnion(TableRequest request, List<Header> headers) {
    options = request.options();
    folderKeys = FolderValues.keysOf(request.files()).stream().map(Columns::fold).toList();
    this.headers = headers;
    Map<List<String>, Header> distinct = new LinkedHashMap<>();
    headers.forEach(header -> distinct.putIfAbsent(header.names(), header));
    distinct.keySet().forEach(this::noteSpellings);
    distinct.values().forEach(this::addColumnsOf);
    for (Header header : distinct.values()) {
      orders.put(header.names(), findOrder(header));
      requireColumnsOfFolders(header);
    }
  }

  public List<String> names() {
    return List.copyOf(names);
  }

  /**
   * For each column, its field in one of the headers, or {@link #LACKING}. The list is empty if
   * that file has all the columns in their order.
   */
  public List<Integer> orderOf(Header header) {
    return requireNonNull(orders.get(header.names()));
  }

  /** Says which files lack what, in a few lines however many they are. */
  public List<String> notices() {
    Map<List<String>, List<String>> lackingByHeader = new HashMap<>();
    Map<List<String>, Set<String>> filesByLacking = new LinkedHashMap<>();
    for (Header header : headers) {
      List<String> lacking =
          lackingByHeader.computeIfAbsent(header.names(), own -> lackedBy(header));
      if (!lacking.isEmpty()) {
        filesByLacking.computeIfAbsent(lacking, first -> new LinkedHashSet<>()).add(header.file());
      }
    }
    List<String> notices = new ArrayList<>();
    int others = 0;
    for (Map.Entry<List<String>, Set<String>> group : filesByLacking.entrySet()) {
      if (notices.size() < MAX_NOTICES) {
        notices.add(notice(List.copyOf(group.getValue()), group.getKey()));
      } else {
        others += group.getValue().size();
      }
    }
    if (others > 0) {
      notices.add("other columns are null in " + Messages.count(others, "more file"));
    }
    return notices;
  }

  private static String notice(List<String> files, List<String> lacking) {
    return "%s %s %s, which %s null there"
        .formatted(
            Messages.first(files, file -> file),
            files.size() == 1 ? "lacks" : "lack",
            Messages.firstNames(lacking),
            lacking.size() == 1 ? "is" : "are");
  }

  private List<String> lackedBy(Header header) {
    List<Integer> order = orderOf(header);
    return IntStream.range(0, order.size())
        .filter(column -> order.get(column) == LACKING)
        .mapToObj(names::get)
        .toList();
  }

  private void noteSpellings(List<String> own) {
    Set<String> folded = new HashSet<>();
    for (String name : Set.copyOf(own)) {
      if (!folded.add(Columns.fold(name))) {
        spelledExactly.add(Columns.fold(name));
      }
    }
  }

  private String formOf(String name) {
    String folded = Columns.fold(name);
    return spelledExactly.contains(folded) ? name : folded;
  }

  private void addColumnsOf(Header header) {
    for (int field = 0; field < header.names().size(); field++) {
      String name = header.names().get(field);
      Namesakes known =
          byName.computeIfAbsent(
              formOf(name), form -> new Namesakes(header, new ArrayList<>(), new ArrayList<>()));
      if (known.source().equals(header)) {
        known.fields().add(field);
        known.columns().add(names.size());
        names.add(name);
      }
    }
    if (names.size() > Row.MAX_FIELDS) {
      throw refusal(
          header, "%s brings --union to more than %s", Messages.count(Row.MAX_FIELDS, "column"));
    }
  }

  private List<Integer> findOrder(Header header) {
    Map<String, List<Integer>> fieldsByName = new LinkedHashMap<>();
    for (int field = 0; field < header.names().size(); field++) {
      fieldsByName
          .computeIfAbsent(formOf(header.names().get(field)), form -> new ArrayList<>())
          .add(field);
    }
    List<Integer> order = new ArrayList<>(Collections.nCopies(names.size(), LACKING));
    fieldsByName.forEach(
        (form, fields) -> {
          Namesakes known = requireNonNull(byName.get(form));
          if (fields.size() > 1 || known.fields().size() > 1) {
            requireSameStart(header, fields, known);
          }
          for (int i = 0; i < fields.size(); i++) {
            order.set(known.columns().get(i), fields.get(i));
          }
        });
    boolean inOrder = IntStream.range(0, order.size()).allMatch(i -> order.get(i) == i);
    return inOrder ? List.of() : List.copyOf(order);
  }

  /** A repeated name gets its meaning from the columns before it, as in home,phone,work,phone. */
  private void requireSameStart(Header header, List<Integer> fields, Namesakes known) {
    List<String> theirs = known.source().names();
    if (!fields.equals(known.fields())
        || IntStream.range(0, fields.get(fields.size() - 1))
            .anyMatch(i -> !formOf(header.names().get(i)).equals(formOf(theirs.get(i))))) {
      throw refusal(
          header,
          "%s and %s differ in their columns, and the name %s is repeated, so --union cannot tell"
              + " which belong together; give each such column a name of its own",
          known.source().file(),
          Messages.name(header.names().get(fields.get(0))));
    }
  }

  /** Refuses a file whose rows would be null in a column for which its folder has a value. */
  private void requireColumnsOfFolders(Header header) {
    for (String name : lackedBy(header)) {
      if (folderKeys.contains(Columns.fold(name))) {
        throw refusal(
            header,
            "%s has %s only in its folder's name, but other files have it as a column, and --union"
                + " cannot mix the two; name the folders as inputs, to leave their values out",
            Messages.name(name));
      }
    }
  }

  /** The template's first value is the file's name. */
  private BadInputException refusal(Header header, String template, Object... more) {
    Object[] values = Stream.concat(Stream.of(header.file()), Stream.of(more)).toArray();
    return new BadInputException(header.file(), options.advise(template, values));
  }
}
