/**
 * Rows on their way from mappers to reducers: blocks, key ranges, sorting and spilling. It knows
 * keys and rows only as bytes.
 */
@InterfaceAudience.Private
package io.tenon.shuffle;

import org.apache.hadoop.classification.InterfaceAudience;
