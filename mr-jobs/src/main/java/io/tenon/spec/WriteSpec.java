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
            help = "By default the first input's",
            name = "out-delimiter",
            syntax = "text")
        @Nullable String delimiter,
    @Spec.Option(
            value = "TEXT",
            help = "By default \\n",
            name = "out-record-separator",
            syntax = "text")
        @Spec.Default("\"\\n\"")
        String recordSeparator,
    @Spec.Option(
            value = "CHAR|none",
            help = "By default \", or none after --quote none",
            name = "out-quote",
            syntax = "textOrNone")
        @Nullable String quote,
    @Spec.Option(
            value = "CHAR",
            help = "Protects a quote; by default quotes are doubled",
            name = "out-escape",
            syntax = "textOrNone")
        String escape,
    @Spec.Option(help = "Quote every field") boolean quoteAll,
    @Spec.Option(help = "With --quote-all, quote only the names that need it") boolean bareHeader,
    @Spec.Option(
            value = "TEXT",
            help = "Spell every null like this; by default each stays as it came",
            name = "out-null")
        @Nullable String nullText,
    @Spec.Option(value = "NAME", help = "By default UTF-8", name = "out-encoding")
        @Spec.Default("\"UTF-8\"")
        String encoding,
    @Spec.Option(help = "Start with a byte-order mark, as Excel likes", name = "bom")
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
