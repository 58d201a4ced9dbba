/**
 * The format of delimited text: it reads, samples and verifies records, given the layout of their
 * file.
 */
@InterfaceAudience.Private
package io.tenon.input.text;

import org.apache.hadoop.classification.InterfaceAudience;
