package io.tenon.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.output.text.TextSink;
import io.tenon.spec.WriteSpec;
import java.io.IOException;
import java.io.OutputStream;

/** The page of {@code --report}. It has no rows of its own, and shows the run's report. */
public final class PageFormat implements SinkFormat {
  @Override
  public TableSink sinkFor(OutputText text, WriteSpec options) {
    return TextSink.plain(text);
  }

  @Override
  public void write(Tables tables, OutputStream out) throws IOException {
    out.write(Page.of(tables.report()).getBytes(UTF_8));
  }
}
