package org.nightsolve.internal.builtin.boss;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Mistake;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;
import org.nightsolve.internal.builtin.parse.Field;
import org.nightsolve.internal.builtin.parse.Opening;
import org.nightsolve.internal.builtin.parse.RecordReader;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/** The format {@code [M N P]}, M map rows of N cells, P times {@code [id dps]}, {@code [HP]}. */
public final class BossProblem implements BuiltinProblem {
  private static final Title TITLE = new Title("boss", List.of("boss"), "보스몬스터전리품", List.of(20005));
  static final int MAX_CELLS = 200_000_000;
  static final Field ROWS = new Field("the number of rows M", 1, MAX_CELLS, 6, 1000);
  static final Field COLUMNS = new Field("the number of columns N", 1, MAX_CELLS, 6, 1000);
  static final Field PLAYERS = new Field("the number of players P", 1, 26, 1, 26);
  static final Field DPS = new Field("a player's dps", 1, 1_000_000_000, 1, 10_000);
  static final Field HP = new Field("the boss's HP", 1, 1_000_000_000_000_000_000L, 10, 1_000_000);

  @Override
  public Title title() {
    return TITLE;
  }

  @Override
  public boolean opensLike(Opening opening) {
    return opening.hasNumbers(0, 3) && opening.hasText(1);
  }

  @Override
  public Optional<String> judgeLimitBrokenBy(BigDecimal answer) {
    return answer.signum() == 0
        ? Optional.of("no player can reach the boss, which the contest rules out")
        : Optional.empty();
  }

  @Override
  public List<Field> fields() {
    return List.of(ROWS, COLUMNS, PLAYERS, DPS, HP);
  }

  @Override
  public List<Mistake> mistakes() {
    return BossMistakes.ALL;
  }

  @Override
  public Generator generator() {
    return new BossGenerator();
  }

  @Override
  public List<Instance> parse(RecordReader reader) throws InvalidInputException {
    int header = reader.startRecord("the header");
    int rows = reader.nextInt(ROWS);
    int columns = reader.nextInt(COLUMNS);
    int count = reader.nextInt(PLAYERS);
    if ((long) rows * columns > MAX_CELLS) {
      throw reader.refuse(
          ErrorCode.RANGE,
          header,
          "expected a map of at most " + MAX_CELLS + " cells, found " + rows + " x " + columns);
    }
    MapParser map = new MapParser(reader, rows, columns);
    Terrain terrain = map.read();
    List<Player> players = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      int offset = reader.startItem(i, count, "player");
      char id = playerId(reader, offset, columns);
      players.add(new Player(id, map.claim(id, offset), reader.nextInt(DPS)));
    }
    map.requireAllClaimed();
    reader.startRecord(HP.name());
    return List.of(new BossInstance(terrain, map.boss(header), players, reader.nextLong(HP)));
  }

  private static char playerId(RecordReader reader, int offset, int columns)
      throws InvalidInputException {
    String word = reader.nextWord();
    if (word.length() == 1 && MapParser.isPlayer(word.charAt(0))) {
      return word.charAt(0);
    }
    String cause = "";
    if (word.matches("\\d+")) {
      cause = "; fewer players are listed than P says";
    } else if (word.length() == columns && word.matches("[.XBa-z]+")) {
      cause = "; the map has more rows than M says";
    }
    throw reader.refuse(
        ErrorCode.SYNTAX,
        offset,
        "expected a player's letter, a to z, found " + Printable.quote(word) + cause);
  }
}
