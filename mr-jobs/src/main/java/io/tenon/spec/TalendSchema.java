package io.tenon.spec;

import io.tenon.text.DateLetters;
import io.tenon.text.JavaLiteral;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the XML to which Talend exports a schema. */
final class TalendSchema {
  private static final Pattern START =
      Pattern.compile("\\s*<(\\?xml|!--|!DOCTYPE|schema(\\s|/>|>\\s*<))");

  private TalendSchema() {}

  static boolean isXml(String text) {
    return START.matcher(text).lookingAt();
  }

  static List<Column> columns(String xml) {
    XmlElement root;
    try {
      root = XmlElement.parse(xml);
    } catch (IllegalArgumentException e) {
      throw new UsageException("--schema: " + e.getMessage());
    }
    if (!root.name().equals("schema")) {
      throw new UsageException(
          "--schema: the XML starts with %s, not with 'schema'; export the schema itself from Talend"
              .formatted(Messages.quote(root.name())));
    }
    return root.children("column").stream().map(TalendSchema::column).toList();
  }

  private static Column column(XmlElement column) {
    String name = column.attribute("label");
    if (name.isEmpty()) {
      throw new UsageException("--schema: a column of the XML has no label");
    }
    TalendType type = TalendType.named(column.attribute("talendType"));
    if (type == null) {
      throw refusal(
          name, "the unknown talendType " + Messages.quote(column.attribute("talendType")));
    }
    String source = type == TalendType.DATE ? column.attribute("pattern").strip() : "";
    String pattern = source.isEmpty() ? "" : JavaLiteral.valueOf(source);
    if (pattern == null) {
      throw refusal(name, "the pattern " + Messages.quote(source) + ", which is no quoted text");
    }
    String slip = DateLetters.slipIn(pattern);
    if (slip != null) {
      throw refusal(name, "the pattern " + Messages.quote(pattern) + ", in which " + slip);
    }
    return type.column(name, pattern);
  }

  private static UsageException refusal(String column, String what) {
    return new UsageException("--schema: the column " + Messages.quote(column) + " has " + what);
  }
}
