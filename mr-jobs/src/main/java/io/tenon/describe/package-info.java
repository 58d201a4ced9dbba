/** The job that finds each column's type, range and distinct values. */
@InterfaceAudience.Private
package io.tenon.describe;

import org.apache.hadoop.classification.InterfaceAudience;
