package io.tenon.spec;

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
public record WriteSpec(
    @Nullable String delimiter,
    String recordSeparator,
    @Nullable String quote,
    String escape,
    boolean quoteAll,
    boolean bareHeader,
    @Nullable String nullText,
    String encoding,
    boolean byteOrderMark,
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

  /** Each method is an {@code --out-} option. */
  public static final class Builder {
    private @Nullable String delimiter;
    private String recordSeparator = "\n";
    private @Nullable String quote;
    private String escape = "";
    private boolean quoteAll;
    private boolean bareHeader;
    private @Nullable String nullText;
    private String encoding = "UTF-8";
    private boolean byteOrderMark;
    private boolean header = true;

    private Builder() {}

    public Builder delimiter(String delimiter) {
      this.delimiter = delimiter;
      return this;
    }

    public Builder recordSeparator(String recordSeparator) {
      this.recordSeparator = recordSeparator;
      return this;
    }

    /** Empty for none. */
    public Builder quote(String quote) {
      this.quote = quote;
      return this;
    }

    public Builder escape(String escape) {
      this.escape = escape;
      return this;
    }

    public Builder quoteAll(boolean quoteAll) {
      this.quoteAll = quoteAll;
      return this;
    }

    public Builder bareHeader(boolean bareHeader) {
      this.bareHeader = bareHeader;
      return this;
    }

    public Builder nullText(String nullText) {
      this.nullText = nullText;
      return this;
    }

    public Builder encoding(String encoding) {
      this.encoding = encoding;
      return this;
    }

    public Builder byteOrderMark(boolean byteOrderMark) {
      this.byteOrderMark = byteOrderMark;
      return this;
    }

    public Builder header(boolean header) {
      this.header = header;
      return this;
    }

    public WriteSpec build() {
      return new WriteSpec(
          delimiter,
          recordSeparator,
          quote,
          escape,
          quoteAll,
          bareHeader,
          nullText,
          encoding,
          byteOrderMark,
          header);
    }
  }
}
