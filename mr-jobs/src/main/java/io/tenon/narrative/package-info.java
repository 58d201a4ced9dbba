/**
 * The report of a run in a reader's words and tables, which the page and the summary sheet lay out.
 */
@InterfaceAudience.Private
package io.tenon.narrative;

import org.apache.hadoop.classification.InterfaceAudience;
