/**
 * What a join means with any strategy: modes, matches, rejects and columns, and the two ways of
 * pairing rows, by a table and in key order.
 */
@InterfaceAudience.Private
package io.tenon.join.rules;

import org.apache.hadoop.classification.InterfaceAudience;
