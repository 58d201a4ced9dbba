package io.tenon.e2e;

import java.io.IOException;
import org.junit.jupiter.api.Test;

final class DiffTest extends Workspace {
  private Result diff(String left, String right, String options) throws IOException {
    write("l.csv", left);
    write("r.csv", right);
    return tenon("diff ./l.csv ./r.csv " + options);
  }

  @Test
  void quotesAndSpellingsOfNullDoNotCountButSpacesDo() throws IOException {
    diff(
            "id,name,city / 10,Ash, / 2,Elm,\\N / 3,Oak,York / 9,Yew,Bath",
            "id;City;name;zip / 10;\"\";\"Ash\";1 / 2;NA;Elm;2 / 3;Bath;Oak ;3 / 4;Hull;Fir;4",
            "--on id --right-null NA --select status,differences,id")
        .prints("status,differences,id / changed,name;city,3 / right-only,,4 / left-only,,9")
        .says(
            "1 changed, 1 left-only, 1 right-only, 2 same",
            "'name' 1, 'city' 1",
            "only the right has them: 'zip'");
  }

  @Test
  void anInputsOwnStatusGetsAnotherName() throws IOException {
    diff("id,status / 1,open", "id,status / 1,paid", "--on id")
        .prints("status,differences,id,status_left,status_right / changed,status,1,open,paid");
    tenon("diff ./l.csv ./r.csv --on id --right-prefix new_ --select status,left.status,new_status")
        .prints("status,status_left,new_status / changed,open,paid");
  }

  @Test
  void theListOfDifferencesIsQuotedAmongSemicolons() throws IOException {
    diff("id;a;b / 1;p;q", "id;a;b / 1;x;y", "--on id --select differences,id")
        .printsExactly("differences;id\n\"a;b\";1\n");
    tenon("diff ./l.csv ./r.csv --on id --quote none").fails("differences", "--out-quote");
  }

  @Test
  void typedColumnsCompareByValueInEachSidesNotation() throws IOException {
    diff(
            "ref,sum / a,\"1,250.00\" / b,7.50",
            "Ref;Betrag / a;1.250,00 € / b;7,05 €",
            "--on ref=Ref --compare sum=Betrag:num --select status,ref")
        .prints("status,ref / changed,b");
  }

  @Test
  void sidesWithNothingToCompareAreRefused() throws IOException {
    diff("id,sum / a,1", "id,amount / a,2", "--on id").isRefused("--as sum=amount");
    tenon("diff ./l.csv ./r.csv --on id --as sum=amount").succeeds().says("1 changed");
    tenon("diff ./l.csv ./r.csv --on id --ignore sum").succeeds().says("no column was compared");
    tenon("diff ./l.csv ./r.csv --on id --ignore summ").isRefused("--ignore", "'summ'");
  }

  @Test
  void anIgnoredPositionIsTheLefts() throws IOException {
    diff("id,a,b / 1,p,q", "id,b,a / 1,x,y", "--on id --ignore 2 --select differences")
        .prints("differences / b");
  }

  @Test
  void repeatedNamesPairInTurn() throws IOException {
    diff("id,v,v, / x,p,q,r", "id,v,v, / x,p,z,s", "--on id --select differences")
        .prints("differences / v;4");
  }

  @Test
  void aDiffNeverReplacesItsInput() throws IOException {
    diff("id,v / 1,a", "id,v / 1,b", "--on id -o ./l.csv --overwrite")
        .isRefused("would replace the input");
  }
}
