/** What a join and a diff say about their keys. */
@InterfaceAudience.Private
package io.tenon.matching;

import org.apache.hadoop.classification.InterfaceAudience;
