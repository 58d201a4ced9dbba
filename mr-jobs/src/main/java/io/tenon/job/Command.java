package io.tenon.job;

import java.io.IOException;

/** A join, sort or partition as the user specified it. */
public interface Command {
  /** Looks at the inputs, and decides what to run. It writes nothing that lasts. */
  Plan plan(Execution execution) throws IOException;
}
