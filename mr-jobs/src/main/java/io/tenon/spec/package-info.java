/**
 * What a job is to do, and why it may fail. Specs are immutable, and own their defaults and checks.
 * Make them with their builders: their constructors gain parameters as options are added.
 */
@InterfaceAudience.Public
package io.tenon.spec;

import org.apache.hadoop.classification.InterfaceAudience;
