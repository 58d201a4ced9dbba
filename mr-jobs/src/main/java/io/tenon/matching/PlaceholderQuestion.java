package io.tenon.matching;

import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.input.RowPlace;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import io.tenon.key.Placeholders;
import io.tenon.spec.BadInputException;
import io.tenon.spec.KeySpec;
import java.io.IOException;
import java.util.List;

/** Stops a job that is about to pair or merge a row on one of the {@link Placeholders}. */
public final class PlaceholderQuestion {
  private PlaceholderQuestion() {}

  /** For a row of a join or a diff. */
  public static BadInputException at(Side side, long position, JoinKeys keys, Task task)
      throws IOException {
    return at(side.index(), position, keys.of(side), keys.specOfPart(), task);
  }

  /** For a row of a sort. */
  public static BadInputException at(long position, Key key, Task task) throws IOException {
    return at(0, position, key, key.parts().stream().map(Key.Part::spec).toList(), task);
  }

  private static BadInputException at(
      int input, long position, Key key, List<KeySpec> specOfPart, Task task) throws IOException {
    RowPlace place = RowPlace.find(task.input().get(input), position, task.conf());
    int part = Placeholders.partWithOne(key, place.values());
    return place.error(
        Placeholders.question(
            place.values().get(key.parts().get(part).column()), specOfPart.get(part)));
  }
}
