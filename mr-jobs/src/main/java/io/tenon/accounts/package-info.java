/**
 * The report of a run, which the summary, the statistics, Oozie, workbooks and Java callers each
 * render.
 */
@InterfaceAudience.Private
package io.tenon.accounts;

import org.apache.hadoop.classification.InterfaceAudience;
