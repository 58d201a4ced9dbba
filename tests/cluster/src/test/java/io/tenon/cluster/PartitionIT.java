package io.tenon.cluster;

import org.junit.jupiter.api.Test;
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

  @Test
  void eachValueGetsItsFolder() throws Exception {
    Comparison both = new Comparison();
    both.write(
        "sales.csv",
        SampleData.orders()
            .replace(",c10", ",north,")
            .replaceAll(",c1([1-5])", ",é/$1,")
            .replaceFirst("client", "region,client"));

    both.run("partition ~/sales.csv --method value --by region -o ~/out/");

    both.assertSameRowsInOrder("out/region=north", "out/region=é%2F3");
  }
}
