package io.tenon.input.text.layout;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.input.ColumnUnion;
import io.tenon.input.TableRequest;
import io.tenon.input.text.FileLayout;
import io.tenon.input.text.LaidOutFile;
import io.tenon.input.text.TextFile;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * The headers of the files that {@code --union} reads. Any names are welcome there, so nothing
 * later would show that a row was taken for a header.
 */
final class UnitedHeaders {
  private final TableRequest request;
  private final ReadSpec options;

  /** Files that start alike share a layout. */
  private final IdentityHashMap<FileLayout, List<String>> namesByLayout = new IdentityHashMap<>();

  private final Set<String> foldedNames = new HashSet<>();

  UnitedHeaders(TableRequest request) {
    this.request = request;
    options = request.options();
  }

  /** Throws unless the file is certain to have a header. */
  void add(TextFile text, FileProposal proposal) {
    FileLayout.HeaderBlock block = proposal.layout().headerBlock();
    if (block.names().isEmpty()) {
      throw text.refusal(
          options,
          "%s seems to have no header, and --union aligns columns by their names; give --header N"
              + " if record N names them");
    }
    List<String> folded = proposal.names().stream().map(Columns::fold).toList();
    if (options.header() == null && mayBeRow(folded)) {
      throw text.refusal(
          options,
          "%s starts with %s, which could be a row with one value like a column's name; give"
              + " --header %d if it is the header",
          Messages.names(proposal.names()),
          block.header());
    }
    foldedNames.addAll(folded);
    namesByLayout.put(proposal.layout(), proposal.names());
  }

  private boolean mayBeRow(List<String> folded) {
    SpellingDetector detector = new SpellingDetector();
    List<String> unknown = folded.stream().filter(name -> !foldedNames.contains(name)).toList();
    return folded.size() - unknown.size() == 1
        && unknown.stream().anyMatch(name -> detector.of(Slice.of(name)).isValue());
  }

  /** Whether another file has one of the first file's names. */
  boolean confirmFirst(List<LaidOutFile> files) {
    Set<String> first = new HashSet<>();
    headerOf(files.get(0)).names().forEach(name -> first.add(Columns.fold(name)));
    return files.stream()
        .skip(1)
        .flatMap(file -> headerOf(file).names().stream())
        .anyMatch(name -> first.contains(Columns.fold(name)));
  }

  /** Tells each file where its fields belong. */
  ColumnUnion align(List<LaidOutFile> files) {
    ColumnUnion union = new ColumnUnion(request, files.stream().map(this::headerOf).toList());
    IdentityHashMap<FileLayout, FileLayout> aligned = new IdentityHashMap<>();
    files.replaceAll(
        file ->
            new LaidOutFile(
                file.text(),
                aligned.computeIfAbsent(
                    file.layout(), own -> own.inOrder(union.orderOf(headerOf(file)))),
                options,
                file.folderValues()));
    return union;
  }

  private ColumnUnion.Header headerOf(LaidOutFile file) {
    return new ColumnUnion.Header(file.name(), requireNonNull(namesByLayout.get(file.layout())));
  }
}
