/** What the commands that take rows together say about their keys. */
@InterfaceAudience.Private
package io.tenon.matching;

import org.apache.hadoop.classification.InterfaceAudience;
