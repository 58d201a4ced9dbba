package io.tenon.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Passes requests on to a store on this host, and notes or refuses those that copy an object. */
final class CopyRelay implements Closeable {
  /** By their keys. */
  record Copy(String from, String to) {}

  private static final Pattern COPY =
      Pattern.compile(
          "PUT (/[^ ?]*)\\S* HTTP/1.1\r\n(?:[^\r]+\r\n)*?(?i:x-amz-copy-source): (\\S+)\r\n");

  final List<Copy> copies = new CopyOnWriteArrayList<>();
  volatile Predicate<Copy> refused = copy -> false;

  private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();

  CopyRelay(int storePort) throws IOException {
    start(
        () -> {
          while (true) {
            Socket client = server.accept();
            Socket store = new Socket(InetAddress.getLoopbackAddress(), storePort);
            client.setTcpNoDelay(true);
            store.setTcpNoDelay(true);
            start(
                () -> {
                  try (client) {
                    return store.getInputStream().transferTo(client.getOutputStream());
                  }
                });
            start(
                () -> {
                  try (store) {
                    return passRequests(client, store);
                  }
                });
          }
        });
  }

  /** Each ends when one of its sockets is closed. */
  private void start(Callable<Long> work) {
    threads.execute(new FutureTask<>(work));
  }

  int port() {
    return server.getLocalPort();
  }

  private long passRequests(Socket client, Socket store) throws IOException {
    byte[] buffer = new byte[64 << 10];
    long passed = 0;
    // A request to copy has no body, and is sent in one piece.
    for (int count; (count = client.getInputStream().read(buffer)) > 0; passed += count) {
      Matcher request = COPY.matcher(new String(buffer, 0, count, ISO_8859_1));
      if (request.lookingAt()) {
        Copy copy = new Copy(request.group(2), request.group(1));
        if (refused.test(copy)) {
          client
              .getOutputStream()
              .write(
                  "HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
                      .getBytes(ISO_8859_1));
          break;
        }
        copies.add(copy);
      }
      store.getOutputStream().write(buffer, 0, count);
    }
    return passed;
  }

  @Override
  public void close() throws IOException {
    server.close();
    threads.shutdownNow();
  }
}
