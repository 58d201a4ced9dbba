package io.tenon.input;

import io.tenon.format.Columns;
import io.tenon.spec.Column;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.UsageException;
import io.tenon.storage.listing.FolderValues;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * What a format is given to find a table in.
 *
 * @param name what messages call it
 * @param usedWidth see {@link TableSource.Verdict}
 * @param notices hears of lines and files that are passed over
 */
public record TableRequest(
    String name,
    List<StoredFile> files,
    ReadSpec options,
    ReadHints hints,
    int usedWidth,
    Configuration conf,
    Consumer<String> notices) {
  /** The names of the input's own columns that options refer to, besides its {@link #ownTypes}. */
  public List<String> wantedColumns() {
    return Stream.of(
            hints.columns().stream(),
            options.derivations().stream().flatMap(derivation -> derivation.columns().stream()),
            options.conditions().stream().map(condition -> condition.key().column()),
            hints.totals().stream()
                .filter(ReadHints.Summed::required)
                .map(ReadHints.Summed::column))
        .flatMap(names -> names)
        .filter(name -> !isDerived(name))
        .toList();
  }

  /** The entries of {@code --types}, except those for derived columns. */
  public List<Column> ownTypes() {
    return options.types().stream().filter(column -> !isDerived(column.name())).toList();
  }

  private boolean isDerived(String name) {
    return options.derivations().stream()
        .anyMatch(derivation -> Columns.fold(derivation.name()).equals(Columns.fold(name)));
  }

  /**
   * The columns of files with these names: as the schema has them, if there is one. With no names,
   * the input is empty.
   */
  public Columns ownColumns(List<String> names, boolean named) {
    Schema schema = options.schema();
    if (names.isEmpty()) {
      // An empty input has whatever columns are asked of it.
      return schema != null
          ? Columns.of(schema, Columns.positions(schema.columns().size()))
          : Columns.of(List.copyOf(new LinkedHashSet<>(wantedColumns())), false);
    }
    if (schema != null && !schema.fits(names.size())) {
      throw new UsageException(
          options.advise(
              "--schema has %s, but %s has %d: %s",
              Messages.count(schema.columns().size(), "column"),
              name,
              names.size(),
              Messages.names(names)));
    }
    return schema != null ? Columns.of(schema, names) : Columns.of(names, named);
  }

  /** The keys of the {@code key=value} folders that add a column to these. */
  public List<String> folderKeys(Columns own, boolean isEmpty) {
    List<String> added = new ArrayList<>();
    for (String key : FolderValues.keysOf(files)) {
      if (own.names().stream().map(Columns::fold).noneMatch(Columns.fold(key)::equals)) {
        added.add(key);
      } else if (!isEmpty) {
        notices.accept(
            "the files of "
                + name
                + " have a column "
                + Messages.name(key)
                + ", so the folders of that name add none");
      }
    }
    return added;
  }

  public TableRequest with(ReadSpec other, Consumer<String> otherNotices) {
    return new TableRequest(name, files, other, hints, usedWidth, conf, otherNotices);
  }

  public TableRequest widenedTo(int width) {
    return new TableRequest(name, files, options, hints, width, conf, notices);
  }
}
