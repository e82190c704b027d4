package org.nightsolve.internal.builtin.towers;

import java.math.BigDecimal;
import java.util.List;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Mistake;
import org.nightsolve.internal.builtin.parse.Field;
import org.nightsolve.internal.builtin.parse.Opening;
import org.nightsolve.internal.builtin.parse.RecordReader;
import org.nightsolve.internal.row.InvalidInputException;

/** The format {@code [N R D X Y]}, then N times {@code [x y]}. */
public final class TowersProblem implements BuiltinProblem {
  private static final Title TITLE =
      new Title("towers", List.of("tower", "towers"), "공격", List.of(1430));
  static final int MAX_COORDINATE = 1_000_000_000;
  static final Field COUNT = new Field("the number of towers N", 1, 10_000_000, 1, 50);
  static final Field REACH = new Field("the reach R", 1, 1_000_000_000, 1, 500);
  static final Field ENERGY = new Field("the energy D", 1, 1_000_000_000, 1, 100);
  static final Field TOWER_X = coordinate("a tower's x");
  private static final Field TOWER_Y = coordinate("a tower's y");
  private static final Field ENEMY_X = coordinate("the enemy's X");
  private static final Field ENEMY_Y = coordinate("the enemy's Y");

  /**
   * For a tower that shares its cell of the grid, which is the least. A tower alone in its cell
   * takes 60.
   */
  private static final int HEAP_BYTES_PER_TOWER = 36;

  @Override
  public Title title() {
    return TITLE;
  }

  @Override
  public boolean opensLike(Opening opening) {
    return opening.hasNumbers(0, 5);
  }

  @Override
  public boolean allowsTolerance() {
    return true;
  }

  @Override
  public BigDecimal withPlainDecimals(BigDecimal answer) {
    return Damage.shortest(answer);
  }

  @Override
  public List<Field> fields() {
    return List.of(COUNT, REACH, ENERGY, ENEMY_X, ENEMY_Y, TOWER_X, TOWER_Y);
  }

  @Override
  public List<Mistake> mistakes() {
    return TowersMistakes.ALL;
  }

  @Override
  public Generator generator() {
    return new TowersGenerator();
  }

  @Override
  public List<Instance> parse(RecordReader reader) throws InvalidInputException {
    int count = reader.nextInt(COUNT);
    int reach = reader.nextInt(REACH);
    int energy = reader.nextInt(ENERGY);
    int enemyX = reader.nextInt(ENEMY_X);
    int enemyY = reader.nextInt(ENEMY_Y);
    int room = reader.roomFor(count, "0 0\n".length(), HEAP_BYTES_PER_TOWER);
    TowersInstance towers =
        new TowersInstance(reach, energy, enemyX, enemyY, new int[room], new int[room]);
    for (int i = 0; i < count; i++) {
      int offset = reader.startItem(i, count, "tower");
      towers.x()[i] = reader.nextInt(TOWER_X);
      towers.y()[i] = reader.nextInt(TOWER_Y);
      if (reader.withinJudgeLimits() && sharesItsSpot(towers, i)) {
        String fault = " stands on the enemy or on another tower, which the contest rules out";
        reader.warnBeyondJudge(offset, "tower " + (i + 1) + fault);
      }
    }
    return List.of(towers);
  }

  /** Asked only within the contest limits, so of 50 towers at most. */
  private static boolean sharesItsSpot(TowersInstance towers, int tower) {
    int x = towers.x()[tower];
    int y = towers.y()[tower];
    for (int other = 0; other < tower; other++) {
      if (towers.x()[other] == x && towers.y()[other] == y) {
        return true;
      }
    }
    return x == towers.enemyX() && y == towers.enemyY();
  }

  private static Field coordinate(String name) {
    return new Field(name, -MAX_COORDINATE, MAX_COORDINATE, 0, 1000);
  }
}
