package org.nightsolve.internal.builtin.atoms;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Mistake;
import org.nightsolve.internal.builtin.parse.Field;
import org.nightsolve.internal.builtin.parse.Opening;
import org.nightsolve.internal.builtin.parse.RecordReader;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/** The format {@code [T]}, then T cases of {@code [N]} and N times {@code [x y direction K]}. */
public final class AtomsProblem implements BuiltinProblem {
  private static final Title TITLE =
      new Title("atoms", List.of("atom", "atoms"), "원자소멸시뮬레이션", List.of(5648));
  static final int MAX_COORDINATE = 1_000_000_000;
  static final Field COUNT = new Field("the number of atoms N", 1, 10_000_000, 1, 1000);
  static final Field X = new Field("an atom's x", -MAX_COORDINATE, MAX_COORDINATE, -1000, 1000);
  static final Field ENERGY = new Field("an atom's energy K", 0, 1_000_000_000, 1, 100);
  private static final Field Y =
      new Field("an atom's y", X.min(), X.max(), X.judgeMin(), X.judgeMax());
  private static final Field CASES =
      new Field("the number of cases T", 1, 1_000_000, 1, Field.UNLIMITED);
  private static final Field DIRECTION = new Field("an atom's direction", 0, 3, 0, 3);
  private static final int HEAP_BYTES_PER_ATOM = 72;
  private static final int HEAP_BYTES_PER_CASE = 200;

  @Override
  public Title title() {
    return TITLE;
  }

  @Override
  public boolean opensLike(Opening opening) {
    return opening.hasNumbers(0, 1) && opening.hasNumbers(1, 1) && opening.hasNumbers(2, 4);
  }

  @Override
  public String answerLine(int caseNumber, BigDecimal answer) {
    return "#" + caseNumber + " " + answer.toPlainString();
  }

  @Override
  public void write(List<Instance> cases, Appendable out) throws IOException {
    out.append(cases.size() + "\n");
    for (Instance instance : cases) {
      instance.write(out);
    }
  }

  @Override
  public List<Field> fields() {
    return List.of(CASES, COUNT, X, Y, DIRECTION, ENERGY);
  }

  @Override
  public List<Mistake> mistakes() {
    return AtomsMistakes.ALL;
  }

  @Override
  public Generator generator() {
    return new AtomsGenerator();
  }

  @Override
  public List<Instance> parse(RecordReader reader) throws InvalidInputException {
    int count = reader.nextInt(CASES);
    List<Instance> cases =
        new ArrayList<>(reader.roomFor(count, "1 0 0 0 0\n".length(), HEAP_BYTES_PER_CASE));
    for (int i = 0; i < count; i++) {
      reader.startItem(i, count, "case");
      try {
        cases.add(parseCase(reader));
      } catch (InvalidInputException invalid) {
        throw count == 1 ? invalid : invalid.reworded("case " + (i + 1) + ": " + invalid.reason());
      }
    }
    return cases;
  }

  private static AtomsInstance parseCase(RecordReader reader) throws InvalidInputException {
    int count = reader.nextInt(COUNT);
    int room = reader.roomFor(count, "0 0 0 0\n".length(), HEAP_BYTES_PER_ATOM);
    AtomsInstance atoms = AtomsInstance.withRoomFor(room);
    int[] offsets = new int[room];
    for (int i = 0; i < count; i++) {
      offsets[i] = reader.startItem(i, count, "atom");
      atoms.set(
          i,
          reader.nextInt(X),
          reader.nextInt(Y),
          reader.nextInt(DIRECTION),
          reader.nextInt(ENERGY));
    }
    requireDistinctStarts(atoms, offsets, reader);
    return atoms;
  }

  private static void requireDistinctStarts(AtomsInstance atoms, int[] offsets, RecordReader reader)
      throws InvalidInputException {
    LastSeen starts = new LastSeen(atoms.size());
    for (int i = 0; i < atoms.size(); i++) {
      reader.deadline().checkAt(i);
      int x = atoms.x()[i];
      int y = atoms.y()[i];
      int other = starts.replace((long) x << Integer.SIZE | Integer.toUnsignedLong(y), i);
      if (other != LastSeen.NONE) {
        throw reader.refuse(
            ErrorCode.INCONSISTENT,
            offsets[i],
            "atoms " + (other + 1) + " and " + (i + 1) + " both start at (" + x + ", " + y + ")");
      }
    }
  }
}
