package io.tenon.input;

import java.io.Serializable;
import org.apache.hadoop.fs.Path;

/** A file of an input, ready to be read. */
public record InputFile(TextFile text, FileLayout layout) implements Serializable {
  public String name() {
    return text.name();
  }

  public InputFile at(Path copy) {
    return new InputFile(
        new TextFile(text.stored().at(copy), text.compression(), text.encoding()), layout);
  }

  /** A footer can be found without reading the whole file only where offsets are the text's. */
  boolean isSplittable(ReadOptions options) {
    return layout.dialect().isSplittable()
        && (text.isPlain() || (text.hasRanges() && options.footerRecords() == 0));
  }
}
