package io.tenon.talend;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What keeps a job from being imported whole. The job is read in passes. Each leaves out what the
 * earlier ones refused, until one refuses nothing more.
 */
final class Obstacles {
  private final Set<String> texts = new LinkedHashSet<>();

  /** A main outlet stands for its whole component. */
  private final Set<Outlet> refused = new HashSet<>();

  private Set<Outlet> leftOut = Set.of();
  private boolean isJobRefused;

  /** Records an obstacle that rules out a partial import too. */
  void refuseJob(String text) {
    texts.add(text);
    isJobRefused = true;
  }

  void refuse(Outlet outlet, String text) {
    texts.add(text);
    refused.add(outlet);
  }

  /** Records an obstacle for which a partial import need not leave out a component. */
  void omit(String text) {
    texts.add(text);
  }

  void startPass() {
    leftOut = Set.copyOf(refused);
  }

  boolean isFirstPass() {
    return leftOut.isEmpty();
  }

  boolean refusedNothingNew() {
    return leftOut.size() == refused.size();
  }

  boolean isJobRefused() {
    return isJobRefused;
  }

  boolean isLeftOut(Outlet outlet) {
    return leftOut.contains(outlet);
  }

  boolean isLeftOut(Component component) {
    return isLeftOut(Outlet.mainOf(component));
  }

  List<String> texts() {
    return List.copyOf(texts);
  }
}
