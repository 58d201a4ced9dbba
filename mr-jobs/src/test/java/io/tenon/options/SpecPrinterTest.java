package io.tenon.options;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.spec.Column;
import io.tenon.spec.Condition;
import io.tenon.spec.Derivation;
import io.tenon.spec.InputSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.NearKey;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Rule;
import io.tenon.spec.Schema;
import io.tenon.spec.SortSpec;
import io.tenon.spec.Total;
import io.tenon.spec.Verb;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is printed from a spec builds the same spec again. */
class SpecPrinterTest {
  private static final String SHARED =
      "--record-separator=\\r"
          + "\\n"
          + " --escape=\\\\ --comment=# --header=2 --skip=1 --row-names --footer=0"
          + " --types=day:date(dd/MM,yy),\"a,b\":int --encoding=latin1 --null=NA --null="
          + " --decimal=, --pad-short-rows --keep-blank-rows --keep-subtotals"
          + " --max-record-size=1.5m --output=o.xlsx --overwrite --keep-preamble --bad-rows=bad.csv"
          + " --sheet=S --out-delimiter=\\u0074ab --out-record-separator=\\u0001 --out-quote=none"
          + " --out-encoding=UTF-16 --bom --no-out-header --threads=3 --memory=2g --reducers=5"
          + " --split-size=1025 --sort-buffer=3k --temp-dir=t --report=r.html";

  static List<String> commands() {
    return List.of(
        "sort a.csv b.csv --by=k",
        "cat a.csv a.csv --select=k,v --total=v --where=v>1 --union --hex=a,b --min-rows=1",
        "describe a.csv b.csv --select=k,v --total=v --where=v>1 --report=r.html",
        "join l.txt r.csv --on=k --left-widths=k:3,\"a:b\":12 --delimiter=;",
        "sort a.csv --by=k --limit=0 --per=g:nocase --unique --nulls-match --dropped=d.csv"
            + " --select=k --min-rows=1 --drop-preamble --cut-long-rows --empty-lines=skip"
            + " --repeated-header=keep --merged=fill --quote-escape=~ --bare-header"
            + " --out-escape=\\\\ --quote-all --out-null=\\N",
        "reconcile l.csv r.csv --rule=k=j:nocase,v:num~-2.50..0,d:date(d~M)~-1d..12h"
            + " --rule=k,v=w:sum~1%~0.5 --total=v=w --total=x --where=a!=1"
            + " --left-where=b:num>=\"2\" --right-where=c= --zone=Europe/Berlin"
            + " --derive=r=extract(t,(a,b)=\"c\") --left-derive=m=minus(a,\"b,c\")"
            + " --max-right-unmatched=1",
        "join l.csv r.csv --as-of=day=from:date~7d --derive=f=file()",
        "partition a.csv --method=value --by=k --output=p/",
        "partition a.csv --max-rows=9 --output=p/ --bad-rows=b.csv --max-bad-rows=0.50%",
        "diff l.csv r.csv --on=k --as=x*:num~1%,y:nocase --as=z:date~1s --compare=a=b:num~0.5,c"
            + " --cells --ignore=c,\"d,e\" --all --right-prefix=r_ --max-differences=100"
            + " --max-unmatched=100%",
        "sort a.csv --by=\"x:y\":locale(de):desc:nulls-first,2 --delimiter=tab --quote='"
            + " --schema=\"@id\":long,n,rest:dynamic "
            + SHARED,
        "partition a.csv --parts=3 --by=k:num --sort=v:desc --output=p.csv --delimiter-regex=\\s+"
            + " --record-separator-regex=;+",
        "join l.csv r.csv --on=a=b:date(dd.MM.yy),c --mode=full --match=last --nulls-match"
            + " --rejects=lr.csv --rejects-select=a --right-rejects=rr.csv --select=left.*,b"
            + " --keep-order --strategy=reduce --hash-ratio=0.00001 --partitioner=P "
            + SHARED,
        "join l.csv r.csv --on=k --delimiter=; --right-delimiter-regex=,+ --left-row-names"
            + " --left-null=a --null=b --quote=none");
  }

  private static JobSpec parse(List<String> words) throws IOException {
    Verb verb = ListSyntax.constant(Verb.values(), words.get(0));
    return SpecParser.parse(
        Invocation.parse(verb, words.subList(1, words.size()), GenericOptions.NONE),
        new Configuration());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aSpecSurvivesPrinting(String command) throws IOException {
    JobSpec spec = parse(List.of(command.split(" ", -1)));

    assertThat(parse(SpecPrinter.print(spec).words())).isEqualTo(spec);
  }

  /** An option that none of the commands above has is missing here. */
  @Test
  void everyOptionOfASpecIsParsedAndPrinted() throws IOException {
    Set<Option> missing = EnumSet.allOf(Option.class);
    missing.removeIf(option -> !option.inSpec);
    for (String command : commands()) {
      SpecPrinter.print(parse(List.of(command.split(" ", -1))))
          .settings()
          .all()
          .forEach(setting -> missing.remove(setting.option()));
    }

    assertThat(missing).isEmpty();
  }

  @Test
  void defaultsAreLeftOut() throws IOException {
    JobSpec spec =
        parse(
            List.of(
                "join",
                "l",
                "r",
                "--on=k:asc",
                "--mode=inner",
                "--out-encoding=utf8",
                "--left-header=1",
                "--right-header=1"));

    assertThat(SpecPrinter.print(spec).words())
        .containsExactly("join", "l", "r", "--on=k", "--header=1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b",
        "a:num",
        "x=y",
        " padded ",
        "it's",
        "\"",
        "f(x)",
        "@file",
        "a~1",
        "a<b",
        "a!",
        "x as y",
        "it matches"
      })
  void aColumnNameFromJavaStaysOneName(String name) throws IOException {
    ReadSpec reading =
        ReadSpec.builder()
            .schema(Schema.of(List.of(Column.untyped(name), Column.untyped("v"))))
            .build();
    JobSpec spec =
        SortSpec.builder(InputSpec.of("a.csv").readAs(reading))
            .by(List.of(KeySpec.of(name).withType(KeyType.NUM)))
            .build();

    assertThat(parse(SpecPrinter.print(spec).words())).isEqualTo(spec);

    Rule rule = new Rule(List.of(new NearKey(KeySpec.of(name), false, null)), name);
    Condition condition = new Condition(KeySpec.of(name), Condition.Operator.EQUAL, name, true);
    Derivation derivation = new Derivation(name, Derivation.Function.ABS, List.of(name), "");
    assertThat(Rule.parse(rule.text())).isEqualTo(rule);
    assertThat(Condition.parse(condition.text())).isEqualTo(condition);
    assertThat(Derivation.parse(derivation.text())).isEqualTo(derivation);
    assertThat(Total.parse(Total.of(name).text())).isEqualTo(Total.of(name));
  }
}
