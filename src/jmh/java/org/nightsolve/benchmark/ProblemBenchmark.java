package org.nightsolve.benchmark;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.row.InvalidInputException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The reader and the solver of each problem, apart and warm, on one generated file. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class ProblemBenchmark {
  @Param({"towers", "boss", "atoms", "mutalisk"})
  public String problem;

  @Param({"RANDOM", "WORST"})
  public Shape shape;

  @Param("1000000")
  public int size;

  private List<BuiltinProblem> named;
  private byte[] file;
  private ParsedFile parsed;

  @Setup
  public void generate() throws InvalidInputException {
    BuiltinProblem chosen = Catalog.byId(problem);
    named = List.of(chosen);
    file = PlainText.of(chosen, chosen.generator().generate(shape, size, new SeededRandom(1, 1)));
    parsed = read();
  }

  @Benchmark
  public ParsedFile read() throws InvalidInputException {
    return ParsedFile.read(file, named, Deadline.NONE);
  }

  @Benchmark
  public SolvedFile solve() {
    return parsed.solve(Deadline.NONE);
  }
}
