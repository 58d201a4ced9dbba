/** What commands with two inputs share: repeated keys, advice on key types, and input order. */
@InterfaceAudience.Private
package io.tenon.matching;

import org.apache.hadoop.classification.InterfaceAudience;
