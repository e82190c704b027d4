import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Stretch stretch = new Stretch();
    for (int n = in.nextInt(); n > 0; n--) {
      stretch.add(in.nextLong());
    }
    System.out.println(stretch.best);
  }
}
