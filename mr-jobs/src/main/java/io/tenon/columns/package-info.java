/**
 * Which columns of the inputs are keys, which make the result, and how its rows are put together.
 */
@InterfaceAudience.Private
package io.tenon.columns;

import org.apache.hadoop.classification.InterfaceAudience;
