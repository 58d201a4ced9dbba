/**
 * Tenon's Java API: {@link io.tenon.Tenon#run} and its result. The specs that it takes are in
 * {@link io.tenon.spec}. Every other package is internal.
 */
@InterfaceAudience.Public
package io.tenon;

import org.apache.hadoop.classification.InterfaceAudience;
