/** A reconciliation: one job for each rule, on the rows that the earlier ones have left open. */
@InterfaceAudience.Private
package io.tenon.reconcile;

import org.apache.hadoop.classification.InterfaceAudience;
