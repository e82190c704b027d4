package org.nightsolve.internal.ctd;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Deadline;

class CommandsTest {
  /** In the tests, a slash is a line break and a semicolon starts the next test. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INT(-5,12) | -5;0;12 | -6;13;-0;+1;01;-;;1.0;1/;1 2;99999999999999999999
          INT(-2^63,2^63) | -9223372036854775808;9223372036854775808 | -9223372036854775809
          INT(0,10^20,n) ASSERT(n%10==7) | 7;99999999999999999997 | 8;100000000000000000007
          FLOAT(-1,0.1) | -1;-0;0.1;1e-1;0.01E+1;1e-999999999 | .1;0.;00.1;1e;1e-01;1e9999999999
          FLOAT(0,0.1) | 0.100000000000000000000000 | 0.100000000000000000000001;-1e-400;nan
          FLOAT(0,99,x,FIXED) ASSERT(x==15) | 15;15.00 | 1.5e1;15.01
          FLOAT(0,99,x,SCIENTIFIC) | 15e0;0.5E2 | 15;1.5
          FLOATP(0,99,1,2) | 10.5;0.25;1.25e1 | 10;1.255;12.5e0;0.5e1
          FLOATP(0,99,0,0) | 10 | 1.0;1e1
          STRING("a#\\101\\"\\\\\\q\\n") # remark | a#A"\\\\q/ | a#A
          REGEX("[^x]+",s) STRING("x") STRING(s) ASSERT(STRLEN(s)==2) | abxab;éxé | abxba;axa
          INT(0,3,n) NEWLINE REP(n,SPACE) INT(1,9) END | 0/;1/5;2/5 6 | 2/5;2/56;1/5 6;2/5  6
          REPI(i,3,STRING(",")) INT(i,i) END ASSERT(i==3) | 0,1,2 | 1,2,3;0,1,2,
          WHILEI(i,!ISEOF,SPACE) INT(i,i) END ASSERT(i!=1) | ;0 1;0 1 2 | 0;0 2
          SET(c="ab") WHILE(MATCH(c)) REGEX(".") END | ;abba | c;abc
          IF(MATCH("-")) STRING("--") ELSE INT(0,9) END | --;4 | -4;
          IF(ISEOF) END INT(0,9) EOF ASSERT(ISEOF) | 4 | 4/
          INT(0,9,n) SET(a=n+1,b=a*a) ASSERT(b==9) | 2 | 3
          REPI(i,2,SPACE) INT(0,9,x[i]) SPACE INT(0,9,y[i]) END ASSERT(UNIQUE(x,y)) | 1 2 1 3 | 1 2 1 2
          REPI(i,2,SPACE) FLOAT(0,1e40,x[i]) END ASSERT(UNIQUE(x)) | 1 1.5;1e30 1e31 | 2 2.0;0 -0.0;1e30 10e29
          REPI(i,2,SPACE) REGEX("[a-z]+",x[i]) END ASSERT(UNIQUE(x)) | a ab | ab ab
          INT(0,9,a[0]) SET(a[0]=a[0]+1,a[5]=0) ASSERT(INARRAY(3,a)) | 2 | 3
          REP(2,SPACE) INT(0,9,k) SET(a[k]=1) ASSERT(UNIQUE(a)) UNSET(a) END | 1 2 | 1
          INT(0,9,k) SET(x[k]=1,y[1]=1) ASSERT(UNIQUE(x,y)) | 1 | 2
          """)
  void acceptsAndRejects(String script, String valid, String invalid) throws ScriptException {
    for (String test : valid.replace('/', '\n').split(";", -1)) {
      assertThat(Scripts.run(script, test)).as(test).isEmpty();
    }
    for (String test : invalid.replace('/', '\n').split(";", -1)) {
      assertThat(Scripts.run(script, test)).as(test).isPresent();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1+2*3^2 == 19 && 7-2-1 == 4 && (1+2)*3 == 9",
        "-2^2 == -4 && 2^3^2 == 64 && 0^0 == 1 && (-1)^(2^63+1) == -1",
        "-7/2 == -3 && -7%2 == -1 && 7%-2 == 1 && 7/2. == 3.5",
        "0.1+0.2 == 0.3 && 1.5^2 == 2.25 && 1e999999999+1 > 1 && 010 == 8",
        "!1 == 1 && 1 == 2",
        "!(1 == 1 || 1 == 2 && 1 == 2)",
        "((1) < 2) && (1 == 1 || 1/0 == 1)",
        "\"a\" < \"ab\" && \"z\" < \"\\377\" && \"a\\\nb\" == \"ab\""
      })
  void conditionsHold(String condition) throws ScriptException {
    assertThat(Scripts.run("ASSERT(" + condition + ")", "")).isEmpty();
    assertThat(Scripts.run("ASSERT(!(" + condition + "))", "")).isPresent();
  }

  @Test
  void integersAreExactAroundTheEndsOfALong() throws ScriptException {
    String script =
        """
        SET(m=2^200) INT(-m,m,a) SPACE INT(-m,m,b)
        REPI(i,5) SPACE INT(-m,m,r[i]) END
        ASSERT(a+b==r[0] && a-b==r[1] && a*b==r[2] && a/b==r[3] && a%b==r[4])
        """;
    List<BigInteger> values = new ArrayList<>();
    for (int bits : new int[] {1, 31, 32, 62, 63, 64}) {
      for (int offset = -1; offset <= 1; offset++) {
        BigInteger value = BigInteger.TWO.pow(bits).add(BigInteger.valueOf(offset));
        values.addAll(List.of(value, value.negate()));
      }
    }
    for (BigInteger a : values) {
      for (BigInteger b : values) {
        String test =
            Stream.of(a, b, a.add(b), a.subtract(b), a.multiply(b), a.divide(b), a.remainder(b))
                .map(BigInteger::toString)
                .collect(Collectors.joining(" "));
        assertThat(Scripts.run(script, test)).as(test).isEmpty();
      }
    }
  }

  @Test
  void arraysActAsMapsWhateverTheOrderOfTheirIndices() throws ScriptException {
    Random random = new Random(1);
    List<String> values = List.of("0", "1", "2", "2.5", "2^70", "-2^63", "\"s\"");
    List<String> odd = List.of("", "[-1]", "[0,0]", "[0,1]", "[2^70]", "[-2^63]", "[2^70,0]");
    for (int trial = 0; trial < 100; trial++) {
      Map<String, String> model = new HashMap<>();
      StringBuilder script = new StringBuilder();
      for (int step = 0; step < 30; step++) {
        String index =
            random.nextInt(5) == 0
                ? odd.get(random.nextInt(odd.size()))
                : "[" + random.nextInt(model.size() + 1) + "]";
        model.put(index, values.get(random.nextInt(values.size())));
        script.append("SET(a" + index + "=" + model.get(index) + ")\n");
        String sought = values.get(random.nextInt(values.size()));
        script.append(model.containsValue(sought) ? "ASSERT(" : "ASSERT(!");
        script.append("INARRAY(" + sought + ",a))\n");
        boolean unique = Set.copyOf(model.values()).size() == model.size();
        script.append(unique ? "ASSERT(UNIQUE(a))\n" : "ASSERT(!UNIQUE(a))\n");
      }
      model.forEach((index, value) -> script.append("ASSERT(a" + index + "==" + value + ")\n"));
      assertThat(Scripts.run(script.toString(), "")).as("%s", script).isEmpty();
    }
  }

  @Test
  void readsNumbersOfThousandsOfDigits() throws ScriptException {
    String power = BigInteger.valueOf(7).pow(9000).toString();
    assertThat(Scripts.accepts("INT(7^9000,7^9000)", power)).isTrue();
    assertThat(Scripts.accepts("FLOAT(0,7^9000)", power + ".0")).isTrue();
    assertThat(Scripts.accepts("FLOAT(0,7^9000)", power + ".01")).isFalse();
  }

  @Test
  void oneScriptServesManyThreads() throws ScriptException {
    CtdScript script =
        Scripts.parse("WHILEI(i,!ISEOF) REGEX(\"[0-9]\",d[i]) END ASSERT(UNIQUE(d))");
    IntPredicate valid =
        number -> {
          try {
            return Scripts.run(script, String.valueOf(number), Deadline.NONE).isEmpty();
          } catch (ScriptException fault) {
            throw new AssertionError(fault);
          }
        };
    assertThat(IntStream.range(1000, 10_000).parallel().filter(valid).count())
        .isEqualTo(9 * 9 * 8 * 7);
  }
}
