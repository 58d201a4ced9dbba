package io.tenon.spec;

import io.tenon.codegen.Spec;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * How to write delimited text.
 *
 * @param delimiter null for the first input's
 * @param quote empty for none, and null for the usual
 * @param escape empty if quotes are doubled
 * @param nullText null to leave nulls as they came
 */
@Spec(group = "TEXT")
public record WriteSpec(
    @Spec.Option(
            value = "TEXT",
            help =
                "What to write between fields. By default the first input's delimiter, or a comma",
            name = "out-delimiter",
            syntax = "text")
        @Nullable String delimiter,
    @Spec.Option(
            value = "TEXT",
            help = "What to end each record with. By default \\n",
            name = "out-record-separator",
            syntax = "text")
        @Spec.Default("\"\\n\"")
        String recordSeparator,
    @Spec.Option(
            value = "CHAR|none",
            help =
                "What to enclose fields with. By default \", or none if the input was read with"
                    + " --quote none",
            name = "out-quote",
            syntax = "textOrNone")
        @Nullable String quote,
    @Spec.Option(
            value = "CHAR",
            help =
                "The character to write before a quote in a value. By default the quote is doubled",
            name = "out-escape",
            syntax = "textOrNone")
        String escape,
    @Spec.Option(help = "Put every field in quotes") boolean quoteAll,
    @Spec.Option(help = "With --quote-all, quote only those of the header's names that need it")
        boolean bareHeader,
    @Spec.Option(
            value = "TEXT",
            help = "Write every null as TEXT. By default each stays as it came",
            name = "out-null")
        @Nullable String nullText,
    @Spec.Option(
            value = "NAME",
            help = "The encoding to write. By default UTF-8",
            name = "out-encoding")
        @Spec.Default("\"UTF-8\"")
        String encoding,
    @Spec.Option(
            help = "Start each file with a byte-order mark, by which Excel knows UTF-8",
            name = "bom")
        boolean byteOrderMark,
    @Spec.Option(help = "Write no header", name = "no-out-header") @Spec.Default("true")
        boolean header)
    implements Serializable {
  public static final WriteSpec DEFAULTS = builder().build();

  public WriteSpec {
    Checks.given(recordSeparator, escape, encoding);
    Checks.notEmpty("--out-delimiter", delimiter);
    Checks.notEmpty("--out-record-separator", recordSeparator);
    Checks.character("--out-quote", quote);
    Checks.character("--out-escape", escape);
    if (quoteAll && "".equals(quote)) {
      throw new UsageException("--quote-all and --out-quote none contradict each other; give one");
    }
    if (bareHeader && !quoteAll) {
      throw new UsageException("--bare-header needs --quote-all");
    }
    Charset charset = Checks.encoding("--out-encoding", encoding);
    // Java's UTF-16 would put a mark at the start of every task's share of a file.
    if (charset.equals(StandardCharsets.UTF_16)) {
      charset = StandardCharsets.UTF_16LE;
      byteOrderMark = true;
    }
    encoding = charset.name();
    if (!charset.canEncode() || "aa".getBytes(charset).length != 2 * "a".getBytes(charset).length) {
      throw new UsageException(
          "--out-encoding " + encoding + " cannot be written; try UTF-8 or UTF-16");
    }
    if (byteOrderMark && !charset.newEncoder().canEncode('\uFEFF')) {
      throw new UsageException(
          "--bom needs a Unicode --out-encoding, and " + encoding + " is none");
    }
  }

  public static Builder builder() {
    return new Builder();
  }

  /** It has a method for each option. */
  public static final class Builder extends WriteSpecBuilder {
    private Builder() {}
  }
}
