package io.tenon.cluster;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartitionIT {
  @ParameterizedTest
  @ValueSource(strings = {"--by client", "--method round-robin"})
  void everyPartHasTheSameRowsInInputOrder(String method) throws Exception {
    Comparison both = new Comparison();

    both.run("partition ~/orders.csv --parts 3 " + method + " -o ~/out/o.csv");

    both.assertSameRowsInOrder("out/o_0.csv", "out/o_1.csv", "out/o_2.csv");
  }
}
