package io.tenon.pig.script;

import java.util.List;
import org.apache.pig.EvalFunc;

/** A function that brings Tenon's jar to the tasks, so that a script needs no REGISTER. */
public abstract class ShippedFunction<T> extends EvalFunc<T> {
  @Override
  public final List<String> getShipFiles() {
    return PigLocations.jarsForTasks();
  }
}
