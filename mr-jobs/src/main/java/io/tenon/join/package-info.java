/** The plan of a join: its keys and columns, the choice of a strategy, and advice on its result. */
@InterfaceAudience.Private
package io.tenon.join;

import org.apache.hadoop.classification.InterfaceAudience;
