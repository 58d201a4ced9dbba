package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.options.ValueText;
import io.tenon.text.Messages;
import java.nio.charset.Charset;
import java.util.EnumMap;
import java.util.Map;

/** Gives a spec the saved value of each setting, and keeps those that a parameter can change. */
final class Parameters {
  final Map<Option, Template> byOption = new EnumMap<>(Option.class);
  private final Component component;

  Parameters(Component component) {
    this.component = component;
  }

  String separator(Option option, String setting, String usual) {
    Template value = component.expression(setting, usual);
    if (value.text().isEmpty()) {
      component.refuse(setting, "it is empty");
      return usual;
    }
    keep(option, value.map(ValueText::text));
    return value.required().isEmpty() ? value.text() : usual;
  }

  String encoding(Option option, String usual) {
    Template value = component.expression("ENCODING", usual);
    keep(option, value);
    try {
      return Charset.forName(value.required().isEmpty() ? value.text() : usual).name();
    } catch (IllegalArgumentException e) {
      component.refuse("ENCODING", "Java has no encoding " + Messages.quote(value.text()));
      return usual;
    }
  }

  int count(Option option, String setting) {
    Template value = component.expression(setting, "0");
    keep(option, value);
    String text = value.required().isEmpty() ? value.text().strip() : "0";
    if (!text.matches("-1|\\d{0,6}")) {
      component.refuse(setting, Messages.quote(text) + " is no count below a million");
      return 0;
    }
    return text.isEmpty() ? 0 : Math.max(Integer.parseInt(text), 0);
  }

  private void keep(Option option, Template value) {
    if (!value.parameters().isEmpty()) {
      byOption.put(option, value);
    }
  }
}
