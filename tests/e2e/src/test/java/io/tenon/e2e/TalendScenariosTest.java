package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The jobs that people build from tJoin, tFSJoin, tSortRow and tFSPartitionFile. */
final class TalendScenariosTest extends Workspace {
  @Test
  void ordersAreJoinedToClientsWithARejectFile() throws IOException {
    write("orders.csv", "1;C2;19.90 / 2;C9;5.00 / 3;C1;7.50 / 4;C2;1.00");
    write("clients.csv", "C1;Sample Bakery / C2;Old Name / C2;Sample Garage");

    tenon(
            "join ./orders.csv ./clients.csv --header 0 --delimiter ; --quote none"
                + " --encoding ISO-8859-15 --left-schema order:int,client,amount:decimal"
                + " --right-schema client,name --on client --match last --keep-order"
                + " --rejects ./unknown.csv")
        .printsExactly(
            """
            order;client;amount;name
            1;C2;19.90;Sample Garage
            3;C1;7.50;Sample Bakery
            4;C2;1.00;Sample Garage
            """);

    assertThat(text("unknown.csv")).isEqualTo("order;client;amount\n2;C9;5.00\n");
  }

  @Test
  void peopleAreMatchedOnFirstAndLastNameWithRejects() throws IOException {
    write("staff.csv", "first,last / Ann,Sample / Ann,Example / Bob,Sample / An,nSample");
    write("cities.csv", "given,family,city / Bob,Sample,Lyon / Ann,Sample,Graz / Bob,Example,Bari");

    tenon(
            "join ./staff.csv ./cities.csv --on first=given,last=family --select left.*,city"
                + " --rejects ./unplaced.csv")
        .printsInAnyOrder("first,last,city / Ann,Sample,Graz / Bob,Sample,Lyon");

    table("unplaced.csv").mustEqualInAnyOrder("first,last / Ann,Example / An,nSample");
  }

  @Test
  void rowsAreMatchedOnADynamicColumn() throws IOException {
    write("stock.csv", "bin,item,size,colour / 1,cap,S,red / 2,cap,M,red / 3,ca,pS,red");
    write("prices.csv", "price,item,size,colour / 4.50,cap,S,red / 4.75,cap,S,blue");

    tenon(
            "join ./stock.csv ./prices.csv --left-schema bin:int,article:dynamic --on article"
                + " --right-schema price:decimal,article:dynamic --rejects ./unpriced.csv")
        .prints("bin,item,size,colour,price / 1,cap,S,red,4.50");

    table("unpriced.csv").mustEqualInAnyOrder("bin,item,size,colour / 2,cap,M,red / 3,ca,pS,red");
  }

  @Test
  void salespeopleAreRankedBySalesThenYears() throws IOException {
    write("sales.csv", "seller,sales,years / A,900,2 / B,10000,1 / C,900,11 / D,,30 / E,900,2");

    tenon("sort ./sales.csv --schema seller,sales:int,years:int --by sales:desc,years:desc")
        .prints("seller,sales,years / B,10000,1 / C,900,11 / A,900,2 / E,900,2 / D,,30");
  }

  @Test
  void aDynamicColumnSortsAsTextFieldByField() throws IOException {
    write("a.csv", "id,town,street / 1,ab,a / 2,a,z / 3,a,9 / 4,a,10");

    tenon("sort ./a.csv --schema id:int,address:dynamic --by address")
        .prints("id,town,street / 4,a,10 / 3,a,9 / 2,a,z / 1,ab,a");
  }

  @Test
  void customersAreHashedIntoSixFilesOnTwoColumns() throws IOException {
    writeText("a.csv", Csv.generate("id,state,city", 600, i -> i + ",s" + i % 10 + ",c" + i % 12));

    tenon("partition ./a.csv --parts 6 --by state,city -o ./parts/c.csv").succeeds();

    assertThat(list("parts"))
        .containsExactly("c_0.csv", "c_1.csv", "c_2.csv", "c_3.csv", "c_4.csv", "c_5.csv");
    List<Table> parts = new ArrayList<>();
    List<List<String>> placesOfEachPart = new ArrayList<>();
    for (String name : list("parts")) {
      Table part = table("parts/" + name);
      assertThat(part.column("id")).map(Integer::valueOf).isNotEmpty().isSorted();
      parts.add(part);
      part.rows().stream().map(row -> row.subList(1, 3)).distinct().forEach(placesOfEachPart::add);
    }
    assertThat(placesOfEachPart).doesNotHaveDuplicates();
    Table.concatenate(parts).mustEqualInAnyOrder(table("a.csv"));
  }
}
