package io.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.output.Streams;
import io.tenon.text.Messages;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** The streams of a command, and whether a person is looking at them. */
public record Console(
    InputStream in,
    OutputStream out,
    PrintStream err,
    boolean outIsTerminal,
    boolean errIsTerminal,
    int columns) {
  /** Java cannot tell which of its streams are terminals, so the launcher says. */
  static Console ofThisProcess() {
    int columns = Integer.getInteger("tenon.terminal.columns", 0);
    return new Console(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new PrintStream(System.err, true, UTF_8),
        Boolean.getBoolean("tenon.terminal.out"),
        Boolean.getBoolean("tenon.terminal.err"),
        columns >= 20 ? columns : 120);
  }

  /** {@code format} is the value of {@code --format}, if it was given. */
  Streams streams(Cli.@Nullable Format format) {
    boolean asTable = format == null ? outIsTerminal : format == Cli.Format.TABLE;
    return new Streams(
        in, out, err, asTable ? columns : 0, format == Cli.Format.CSV ? 0 : columns, errIsTerminal);
  }

  void print(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
    out.flush();
  }

  void printError(String message) {
    err.println("tenon: " + Messages.visible(message));
  }
}
