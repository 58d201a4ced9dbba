package io.tenon.cluster;

import org.junit.jupiter.api.Test;

class PartitionIT {
  @Test
  void byHash() throws Exception {
    everyPartHasTheSameRowsInInputOrder("--by client");
  }

  @Variant
  @Test
  void roundRobin() throws Exception {
    everyPartHasTheSameRowsInInputOrder("--method round-robin");
  }

  private static void everyPartHasTheSameRowsInInputOrder(String method) throws Exception {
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
