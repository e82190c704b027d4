package org.nightsolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NightsolveTest {
  /** A released line may never leave this list, or change. */
  @Test
  void signaturesStayAsReleased() {
    Stream<String> signatures =
        Stream.of(Nightsolve.class, Solution.class, InvalidInstanceException.class)
            .flatMap(NightsolveTest::signatures);

    assertThat(signatures)
        .containsExactlyInAnyOrder(
            "public final class Nightsolve extends Object",
            "public static Solution Nightsolve.solve(Path) throws InvalidInstanceException",
            "public static Solution Nightsolve.solve(Path,String) throws InvalidInstanceException",
            "public static Solution Nightsolve.solveText(String) throws InvalidInstanceException",
            "public static Solution Nightsolve.solveText(String,String) throws"
                + " InvalidInstanceException",
            "public final class Solution extends Object",
            "public String Solution.problem()",
            "public List<BigDecimal> Solution.answers()",
            "public List<String> Solution.warnings()",
            "public String Solution.toString()",
            "public final class InvalidInstanceException extends Exception",
            "public String InvalidInstanceException.code()",
            "public int InvalidInstanceException.line()",
            "public int InvalidInstanceException.column()");
  }

  @Test
  void solvesAFileOrAText() throws InvalidInstanceException {
    Solution file = Nightsolve.solve(Path.of("input/atoms/sample.in"));
    Solution text = Nightsolve.solveText("Example\n4\n60 1 1 1\n");

    assertThat(file.problem()).isEqualTo("atoms");
    assertThat(file.answers()).map(BigDecimal::toPlainString).containsExactly("24", "0");
    assertThat(text.answers()).containsExactly(BigDecimal.valueOf(7));
    assertThat(text.warnings()).containsExactly("text-skipped", "beyond-judge-limits");
  }

  @Test
  void saysWhereAndWhyItRefuses() {
    InvalidInstanceException invalid =
        catchThrowableOfType(
            InvalidInstanceException.class,
            () -> Nightsolve.solveText("1 2 3 0 0\n4 x\n", "towers"));

    assertThat(List.of(invalid.code(), invalid.line(), invalid.column()))
        .containsExactly("syntax", 2, 3);
    assertThat(
            catchThrowableOfType(
                    InvalidInstanceException.class,
                    () -> Nightsolve.solve(Path.of("absent.in"), "boss"))
                .code())
        .isEqualTo("unreadable");
    assertThatThrownBy(() -> Nightsolve.solveText("1\n1\n", "chess"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void servesManyThreadsAtOnce() {
    List<Integer> attacks =
        IntStream.rangeClosed(1, 2000)
            .parallel()
            .mapToObj(nines -> attacksOnOne(9 * nines))
            .toList();

    assertThat(attacks).isEqualTo(IntStream.rangeClosed(1, 2000).boxed().toList());
  }

  private static int attacksOnOne(int hp) {
    try {
      return Nightsolve.solveText("1\n" + hp).answers().get(0).intValue();
    } catch (InvalidInstanceException e) {
      throw new AssertionError(e);
    }
  }

  private static Stream<String> signatures(Class<?> type) {
    Stream<String> members =
        Stream.<Executable>concat(
                Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
            .filter(member -> Modifier.isPublic(member.getModifiers()))
            .map(Executable::toGenericString);
    return Stream.concat(
            Stream.of(type.toGenericString() + " extends " + type.getSuperclass().getName()),
            members)
        .map(signature -> signature.replaceAll("\\b(java|org)(\\.[a-z]+)+\\.", ""));
  }
}
