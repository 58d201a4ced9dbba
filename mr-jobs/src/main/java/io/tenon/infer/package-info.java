/**
 * All guessing about inputs. {@link io.tenon.infer.Survey} proposes a reading from the heads of the
 * files, and later judges the evidence that the readers have gathered from every row.
 */
package io.tenon.infer;
