package io.tenon.output.page;

import org.apache.commons.lang3.StringUtils;

/** Builds a page. Its tags and attributes are Tenon's own, and all other text is escaped here. */
final class Html {
  private final StringBuilder markup = new StringBuilder();

  /** {@code tag} may have attributes after its name. */
  void element(String tag, Runnable content) {
    markup.append('<').append(tag).append('>');
    content.run();
    String name = StringUtils.substringBefore(tag, " ");
    markup.append("</").append(name).append(name.matches("t[dh]|span|i") ? ">" : ">\n");
  }

  void element(String tag, String text) {
    element(tag, () -> text(text));
  }

  void text(String text) {
    markup.append(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
  }

  @Override
  public String toString() {
    return markup.toString();
  }
}
