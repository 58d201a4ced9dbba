package io.tenon.describe;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.input.Answer;
import io.tenon.input.Input;
import io.tenon.input.Question;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.ValueCodec;
import io.tenon.report.Description;
import io.tenon.report.Description.Frequency;
import io.tenon.report.Description.Uniqueness;
import io.tenon.spec.KeyType;
import io.tenon.text.ListSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes the description of an input from the profiles of all its {@code rows}. */
record Describer(Input input, DescribeMapper.Spec spec, Profiles profiles, long rows) {
  private static final int COMMONEST = 3;

  /** {@code settled} are the questions about the layout whose first answer has been taken. */
  Description describe(List<Question> settled) {
    List<Survey> surveys =
        IntStream.range(0, spec.columns().size())
            .mapToObj(place -> profiles.get(place).survey())
            .toList();
    ReadingChooser chooser = new ReadingChooser(input.source(), surveys);
    Pins pins = new Pins(input);
    List<Description.Column> columns = new ArrayList<>();
    List<String> doubts = new ArrayList<>(settled.stream().map(Question::asNotice).toList());
    for (int place = 0; place < surveys.size(); place++) {
      DescribedColumn column = spec.columns().get(place);
      Survey survey = surveys.get(place);
      ColumnReading reading =
          chooser.choose(
              column,
              survey,
              new Doubts(column.label(), pins.referenceTo(column), survey.seen(), input.options()));
      pins.add(column, reading, survey.seen());
      doubts.addAll(reading.doubts());
      columns.add(describe(column, reading, profiles.get(place)));
    }
    String answers =
        settled.stream()
            .map(question -> question.answers().get(0))
            .reduce(Answer.NONE, Answer::and)
            .words(input.options());
    return new Description(
        input.source().describe(), columns, doubts, (answers + " " + pins.text()).strip());
  }

  private Description.Column describe(
      DescribedColumn column, ColumnReading reading, Profiles.Profile profile) {
    List<String> range = rangeOf(profile.survey(), reading.format());
    ValueCounts exact = profile.distinct().exact();
    long distinct = profile.distinct().count(rows - profile.nulls());
    Uniqueness key;
    if (rows == 0 || profile.nulls() > 0) {
      key = Uniqueness.NONE;
    } else if (exact != null) {
      boolean isUnique = distinct == rows && differAs(reading.format(), exact);
      key = isUnique ? Uniqueness.PROVEN : Uniqueness.NONE;
    } else {
      boolean isNear = (double) distinct >= (double) rows * (1 - spec.limits().estimateMargin());
      key = isNear ? Uniqueness.LIKELY : Uniqueness.NONE;
    }
    return new Description.Column(
        column.label(),
        ListSyntax.call(reading.declared().type(), reading.declared().pattern()),
        profile.nulls(),
        distinct,
        exact == null,
        range.isEmpty() ? null : range.get(0),
        range.isEmpty() ? null : range.get(1),
        exact == null ? List.of() : commonest(exact),
        key);
  }

  private static List<String> rangeOf(Survey survey, ValueFormat format) {
    // Booleans without a type are a few words, which the evidence has whole.
    List<byte[]> words = survey.seen().words().stream().map(word -> word.getBytes(UTF_8)).toList();
    Survey candidates =
        format.type() == KeyType.BOOLEAN && !words.isEmpty()
            ? new Survey(survey.seen(), survey.traits(), words)
            : survey;
    return candidates.rangeIn(format).stream().map(end -> new String(end, UTF_8)).toList();
  }

  /** Two spellings of one value, such as 5.5 and 5.50, would be one key. */
  private static boolean differAs(ValueFormat format, ValueCounts values) {
    ValueCodec codec = format.newCodec();
    Set<String> keys = new HashSet<>();
    ByteSink key = new ByteSink();
    Slice value = new Slice();
    try {
      return IntStream.range(0, values.size())
          .filter(entry -> !values.isCut(entry))
          .filter(entry -> codec.encode(values.valueOf(entry, value), key.clear()))
          .allMatch(entry -> keys.add(key.slice().toLatin1()));
    } catch (BadValueException noKey) {
      return false;
    }
  }

  private static List<Frequency> commonest(ValueCounts counts) {
    return IntStream.range(0, counts.size())
        .filter(entry -> counts.countOf(entry) > 1)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingLong(entry -> -counts.countOf(entry))
                .thenComparing(entry -> counts.valueOf(entry, new Slice()), Slice::compare))
        .limit(COMMONEST)
        .map(
            entry ->
                new Frequency(counts.valueOf(entry, new Slice()).toString(), counts.countOf(entry)))
        .toList();
  }
}
