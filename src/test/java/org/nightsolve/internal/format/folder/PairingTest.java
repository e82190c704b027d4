package org.nightsolve.internal.format.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.PathOrder;

class PairingTest extends Walks {
  @ParameterizedTest
  @CsvSource({
    "7.in, 7.ans, same-stem",
    "7.inp, 7.out, same-stem",
    "7.dat, 7.a, same-stem",
    "007, 007.a, same-stem",
    "A.IN, a.out, same-stem",
    "1.in, 1.sol, same-stem",
    "1.in, 1.ok, same-stem",
    "input_in_range.txt, input_in_range.ans, same-stem",
    "without.txt, without.ans, same-stem",
    "out.in, out.out, same-stem",
    "max_ans_01.txt, max_ans_01.ans, same-stem",
    "notes.txt, notes.ans, same-stem",
    "big, big.ans, same-stem",
    "big.test, big.ans, same-stem",
    "input1.txt, output1.txt, paired-words",
    "input1.in, output1.out, paired-words",
    "sample_input (7).txt, sample_output (7).txt, paired-words",
    "in1.txt, expected1.txt, paired-words",
    "input.txt, expected_output.txt, paired-words",
    "7.in.txt, 7.out.txt, paired-words",
    "scv.in.1a, scv.out.1a, paired-words",
    "input.000, output.000, paired-words",
    "input, output, paired-words",
    "test.in3, test.out3, paired-words",
    "7.input, 7.output, paired-words",
    "sampleInput.txt, sampleOutput.txt, paired-words",
    "sampleinput2.txt, sampleoutput2.txt, paired-words",
    "bigIn2.txt, bigAns2.txt, paired-words",
    "입력1.txt, 출력1.txt, paired-words",
    "예제입력 1.txt, 예제출력 1.txt, paired-words",
    "input_max_ans.txt, output_max_ans.txt, paired-words",
    "in/7.txt, out/7.txt, paired-folders",
    "in/7.txt, output/7.txt, paired-folders",
    "Input/7.in, OUT/7.in, paired-folders",
    "input/input7.txt, output/output7.txt, paired-folders",
    "in/hard/7.in, out/hard/7.ans, paired-folders",
    "in/sample_01, out/sample_01, paired-folders",
    "in/max_ans_01.txt, out/max_ans_01.txt, paired-folders",
    "in/7.in, out/7.txt, paired-folders",
    "inputs/1.txt, outputs/1.txt, paired-folders",
    "inputs/a/1.txt, answers/a/1.txt, paired-folders",
    "input/1.txt, expected_output/1.txt, paired-folders",
    "test_in/1.txt, test_out/1.txt, paired-folders",
    "InputFiles/1.in, OutputFiles/1.out, paired-folders",
    "입력/1.txt, 출력/1.txt, paired-folders",
    "example.01, example.01.a, added-word",
    "1.in, 1.in.out, added-word",
    "1.txt, 1_out.txt, added-word",
    "test1.txt, test1.answer.txt, added-word",
    "1.in, output1.txt, added-word"
  })
  void pairsEveryLayout(String instance, String answer, String rule) throws IOException {
    create(instance, answer);

    assertThat(walk()).containsExactly(instance + " <- " + answer);
    assertThat(Objects.requireNonNull(testCases.get(0).answer()).rule().label()).isEqualTo(rule);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Input.java Output.java | Input.java skipped, Output.java skipped",
        "in.png out.png | in.png skipped, out.png skipped",
        "a a.out | a skipped, a.out skipped",
        "1.sol | 1.sol skipped",
        "1.cpp 1.ans | 1.ans orphan-answer, 1.cpp skipped",
        "1.in~ 1.ans | 1.ans orphan-answer",
        "1.ans 1.out | 1.ans orphan-answer, 1.out orphan-answer",
        "1.in 01.ans | 01.ans orphan-answer, 1.in",
        "login.txt logout.txt | login.txt, logout.txt",
        "time.txt timeout.txt timeOut2.txt | time.txt, timeout.txt, timeOut2.txt",
        "zoom_in.in zoom_out.in | zoom_in.in, zoom_out.in",
        "zoomIn.txt zoomOut.txt zoomOut.ans | zoomIn.txt, zoomOut.txt <- zoomOut.ans",
        "zoom_in/1.in zoom_out/1.in | zoom_in/1.in, zoom_out/1.in",
        "fan_in/1.txt fan_out/1.txt fan_out/1.ans | fan_in/1.txt, fan_out/1.txt <- fan_out/1.ans",
        "in/README out/README | in/README skipped, out/README skipped",
        "in/sample_01 out/sample_02 | in/sample_01 skipped, out/sample_02 skipped",
        "in1.txt input1.txt output1.txt | in1.txt, input1.txt <- output1.txt",
        "in1.txt input1.txt out1.txt | in1.txt <- out1.txt, input1.txt",
        "in1.txt input1.txt out1.txt output1.txt | in1.txt <- out1.txt, input1.txt <- output1.txt",
        "7.in 7.txt 7.ans | 7.in <- 7.ans, 7.txt <- 7.ans",
        "1.in 1.ans 1.sol | 1.in <- 1.ans, 1.sol skipped",
        "1.in 1.csv 1.ans 1.out | 1.csv skipped, 1.in <- 1.ans, 1.out skipped",
        "myInput.txt myInput.ans myOutput.txt | myInput.txt <- myInput.ans, myOutput.txt skipped",
        "E.1 e.1 E.1.a e.1.a | E.1 <- E.1.a, e.1 <- e.1.a",
        "A.in a.in a.ans B.in b.in B.out b.ans | A.in, a.in <- a.ans, B.in <- B.out, b.in <- b.ans",
        "in/1.txt input/1.txt out/1.txt output/1.txt | in/1.txt <- out/1.txt, input/1.txt <-"
            + " output/1.txt",
        "data/invalid_input/1.in data/secret/1.in | data/invalid_input/1.in skipped,"
            + " data/secret/1.in",
        "checker-tests/01 checker-tests/01.a | checker-tests/01 skipped, checker-tests/01.a"
            + " skipped",
        "files/validator-tests/01 | files/validator-tests/01 skipped"
      })
  void nearMissesAndRivalsAreToldApart(String files, String found) throws IOException {
    create(files.split(" ", -1));

    assertThat(String.join(", ", walk())).isEqualTo(found);
  }

  @Test
  void everyFileIsAccountedForOnceInAnyMixOfNames() throws IOException {
    List<String> folders =
        List.of("", "in/", "out/", "input/", "expected/", "in/a/", "out/a/", "x_in/", "x_out/");
    List<String> stems =
        List.of("1", "in1", "input1", "out1", "Output1", "1_ans", "myInput", "myOutput");
    List<String> extensions = List.of("", ".in", ".txt", ".ans", ".out", ".sol", ".01", ".01.a");
    Random random = new Random(12);
    for (int round = 0; round < 60; round++) {
      Set<String> files = new TreeSet<>();
      for (int i = 0; i < 25; i++) {
        files.add(
            round
                + "/"
                + Stream.of(folders, stems, extensions)
                    .map(parts -> parts.get(random.nextInt(parts.size())))
                    .collect(Collectors.joining()));
      }
      create(files.toArray(String[]::new));

      List<String> lines = lines(walker(List.of(String.valueOf(round))));

      List<String> own = lines.stream().map(line -> line.split(" ", -1)[0]).toList();
      Stream<String> answers =
          lines.stream()
              .filter(line -> line.contains(" <- "))
              .map(line -> line.split(" <- ", -1)[1])
              .distinct();
      assertThat(own).isSortedAccordingTo(PathOrder::compare);
      assertThat(Stream.concat(own.stream(), answers))
          .containsExactlyInAnyOrderElementsOf(
              files.stream().map(file -> file.substring(file.indexOf('/') + 1)).toList());
    }
  }

  @Test
  void pairsAcrossNormalForms() throws IOException {
    String decomposed = Normalizer.normalize("예제 입력", Normalizer.Form.NFD);
    create(decomposed + ".txt", "예제 출력.txt");

    assertThat(walk()).containsExactly(decomposed + ".txt <- 예제 출력.txt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "d/7.in | d | d/7.ans",
        "d/7.in.gz | d | d/7.ans",
        "d/7.in d/7.cpp | d | d/7.ans",
        "d/in/7.txt d/out/8.txt | d/in | d/in/7.ans",
        "d/case.1 | d/case.1 | d/case.ans",
        "d/case.1 d/case.2 | d/case.1 | another test",
        "d/7.in d/7.txt | d/7.in | another test",
        "d/in/7.txt d/out/7.txt | d/in | the out folder",
        "d/inputs/a/7.txt d/outputs/a/7.txt | d/inputs/a/7.txt | the out folder"
      })
  void aNewAnswerGoesOnlyWhereItCannotMisleadALaterRun(String files, String input, String place)
      throws IOException {
    create(files.split(" ", -1));

    lines(walker(List.of(input), Walk.Option.ANSWER_PLACES));

    assertThat(String.valueOf(testCases.get(0).answerPlace())).contains(place);
  }
}
