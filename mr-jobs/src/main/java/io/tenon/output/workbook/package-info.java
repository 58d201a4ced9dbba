/** Writes a result as an Excel workbook. */
@InterfaceAudience.Private
package io.tenon.output.workbook;

import org.apache.hadoop.classification.InterfaceAudience;
