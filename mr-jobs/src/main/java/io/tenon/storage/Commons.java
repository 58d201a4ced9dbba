package io.tenon.storage;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What the driver and tasks of an embedded run share because they are one process: at most one
 * object of each class. On a cluster there is none, and each task makes or fetches its own.
 */
public final class Commons implements Closeable {
  private static final String ID = "tenon.commons.id";
  private static final AtomicLong LAST_ID = new AtomicLong();
  private static final Map<String, Commons> OPEN = new ConcurrentHashMap<>();

  private final String id = Long.toString(LAST_ID.incrementAndGet());
  private final Map<Class<?>, Object> objects = new ConcurrentHashMap<>();

  private Commons() {}

  /** Makes commons for all jobs whose configuration is copied from this one. */
  public static Commons open(Configuration conf) {
    Commons commons = new Commons();
    OPEN.put(commons.id, commons);
    conf.set(ID, commons.id);
    return commons;
  }

  public static @Nullable Commons of(Configuration conf) {
    return OPEN.get(conf.get(ID, ""));
  }

  public <T> T get(Class<T> type, Supplier<T> maker) {
    return type.cast(objects.computeIfAbsent(type, unused -> maker.get()));
  }

  <T> @Nullable T find(Class<T> type) {
    return type.cast(objects.get(type));
  }

  <T> void put(Class<T> type, T value) {
    objects.put(type, value);
  }

  public void discard(Class<?> type) throws IOException {
    if (objects.remove(type) instanceof Closeable resource) {
      resource.close();
    }
  }

  @Override
  public void close() throws IOException {
    OPEN.remove(id);
    for (Class<?> type : objects.keySet()) {
      discard(type);
    }
  }
}
