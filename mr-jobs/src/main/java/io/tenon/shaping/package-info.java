/** What is done to an input before a command sees it: derived columns, conditions and totals. */
@InterfaceAudience.Private
package io.tenon.shaping;

import org.apache.hadoop.classification.InterfaceAudience;
