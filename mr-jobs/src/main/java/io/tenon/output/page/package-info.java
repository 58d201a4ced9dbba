/** The web page of {@code --report}. */
@InterfaceAudience.Private
package io.tenon.output.page;

import org.apache.hadoop.classification.InterfaceAudience;
