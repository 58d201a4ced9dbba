/**
 * Reads a sheet of an Excel workbook as comma-separated text, so that the rules for text hold for
 * it.
 */
@InterfaceAudience.Private
package io.tenon.input.workbook;

import org.apache.hadoop.classification.InterfaceAudience;
