package io.tenon.output;

import io.tenon.spec.UsageException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The paths that a command's outputs will take, and the inputs that must survive them. */
final class Claims {
  private final Map<Path, Destination> destinations = new HashMap<>();
  private final Map<Path, String> inputNames = new HashMap<>();

  /** Refuses an output that overlaps another. */
  void add(Destination destination) {
    for (Path mine : destination.claims()) {
      requireUnclaimed(mine, destination);
      for (Map.Entry<Path, Destination> theirs : destinations.entrySet()) {
        if ((theirs.getKey() + "/").startsWith(mine + "/")) {
          throw overlap(destination, theirs.getValue());
        }
      }
    }
    destination.claims().forEach(path -> destinations.put(path, destination));
  }

  void remove(Destination destination) {
    destination.claims().forEach(destinations::remove);
  }

  void requireUnclaimed(Path real, Destination asking) {
    Destination other = claimant(real);
    if (other != null) {
      throw overlap(asking, other);
    }
  }

  private static UsageException overlap(Destination one, Destination other) {
    return new UsageException(
        one.name() + " and " + other.name() + " overlap; give each output its own name");
  }

  /** The output that is this path, or a folder above it. */
  @Nullable Destination claimant(Path real) {
    for (Path path = real; path != null; path = path.getParent()) {
      if (destinations.containsKey(path)) {
        return destinations.get(path);
      }
    }
    return null;
  }

  void addInput(Path real, String name) {
    inputNames.put(real, name);
  }

  /** The name of the input at this path; null if there is none. */
  @Nullable String inputAt(Path real) {
    return inputNames.get(real);
  }
}
