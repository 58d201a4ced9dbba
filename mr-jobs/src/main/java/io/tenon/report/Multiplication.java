package io.tenon.report;

import io.tenon.text.Messages;
import java.util.List;

/**
 * The keys of a join that repeat on both sides, so that each of their left rows is joined to each
 * right row.
 *
 * @param addedRows how many more rows those keys gave than they have on their larger side
 * @param worstKey the values of the key that added most
 * @param leftRows the left rows of the worst key
 * @param rightRows the right rows of the worst key
 */
public record Multiplication(
    long keys, long addedRows, List<String> worstKey, long leftRows, long rightRows)
    implements Report {
  @Override
  public List<String> lines() {
    return List.of(
        "%s on both sides, which added %s; %s%s has %s left and %s right rows. --match one-to-one uses each row once"
            .formatted(
                Messages.count(keys, "key") + (keys == 1 ? " repeats" : " repeat"),
                Messages.count(addedRows, "row"),
                keys == 1 ? "" : "the worst, ",
                Messages.quote(String.join(", ", worstKey)) + (keys == 1 ? "" : ","),
                Messages.number(leftRows),
                Messages.number(rightRows)));
  }
}
