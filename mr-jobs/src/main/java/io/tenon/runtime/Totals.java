package io.tenon.runtime;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The values in the receipts of some tasks, by their class. Those that are a {@link Tally} are
 * added up as they come.
 */
public final class Totals {
  private final Map<Class<?>, List<Serializable>> byClass = new HashMap<>();
  private final Set<String> tasks = new HashSet<>();

  /** Only the first receipt of each task counts. */
  synchronized void add(Receipt receipt) {
    if (tasks.add(receipt.task())) {
      receipt.values().forEach(this::add);
    }
  }

  public void addAll(Totals other) {
    other.byClass.values().forEach(values -> values.forEach(this::add));
  }

  public void add(Serializable value) {
    List<Serializable> known = byClass.computeIfAbsent(value.getClass(), type -> new ArrayList<>());
    if (!known.isEmpty() && known.get(0) instanceof Tally<?> sum) {
      addTo(sum, value);
    } else {
      known.add(value);
    }
  }

  @SuppressWarnings("unchecked") // Both are of one class.
  private static <T extends Tally<T>> void addTo(Tally<T> sum, Serializable value) {
    sum.add((T) value);
  }

  /** All values of a class, in no particular order. */
  public <T> List<T> all(Class<T> type) {
    return byClass.getOrDefault(type, List.of()).stream().map(type::cast).toList();
  }

  /** Empty if no task has reported one. */
  public <T extends Tally<T>> Optional<T> sum(Class<T> type) {
    return all(type).stream().findAny();
  }

  /** The values of a class that has one for each chunk, by the chunk's rank. */
  public <T> Map<Integer, T> byRank(Class<T> type, Function<T, Integer> rank) {
    return all(type).stream().collect(Collectors.toMap(rank, value -> value));
  }
}
