/**
 * The reduce-side join, with its handling of hot keys and the job that restores the left's order.
 */
@InterfaceAudience.Private
package io.tenon.join.reduce;

import org.apache.hadoop.classification.InterfaceAudience;
