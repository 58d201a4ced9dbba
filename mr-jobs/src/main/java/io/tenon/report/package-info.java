/** What a job has found beyond its row counts. */
@InterfaceAudience.Public
package io.tenon.report;

import org.apache.hadoop.classification.InterfaceAudience;
