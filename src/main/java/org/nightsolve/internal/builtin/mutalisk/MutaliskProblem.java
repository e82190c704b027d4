package org.nightsolve.internal.builtin.mutalisk;

import java.util.List;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Mistake;
import org.nightsolve.internal.builtin.parse.Field;
import org.nightsolve.internal.builtin.parse.Opening;
import org.nightsolve.internal.builtin.parse.RecordReader;
import org.nightsolve.internal.row.InvalidInputException;

/** The format {@code [N]}, then N times {@code [hp]}. */
public final class MutaliskProblem implements BuiltinProblem {
  private static final Title TITLE =
      new Title("mutalisk", List.of("mutalisk"), "뮤탈리스크", List.of(12869, 12870));
  static final Field COUNT = new Field("the number of SCVs N", 1, 10_000_000, 1, 3);
  static final Field HP = new Field("an SCV's hp", 0, 1_000_000_000, 1, 60);

  @Override
  public Title title() {
    return TITLE;
  }

  @Override
  public boolean opensLike(Opening opening) {
    return opening.hasNumbers(0, 1);
  }

  @Override
  public List<Field> fields() {
    return List.of(COUNT, HP);
  }

  @Override
  public List<Mistake> mistakes() {
    return MutaliskMistakes.ALL;
  }

  @Override
  public Generator generator() {
    return new MutaliskGenerator();
  }

  @Override
  public List<Instance> parse(RecordReader reader) throws InvalidInputException {
    int count = reader.nextInt(COUNT);
    int[] hp = new int[reader.roomFor(count, "0 ".length(), Integer.BYTES)];
    for (int i = 0; i < count; i++) {
      reader.startItem(i, count, "SCV");
      hp[i] = reader.nextInt(HP);
    }
    return List.of(new MutaliskInstance(hp));
  }
}
