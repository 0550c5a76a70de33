// A right search in Java. .ci/check-advice adds the code that reads the input.
public class Main {
  static final int FIRST_ROW = 0, FIRST_COL = 0;
  static int n, m, t;
  static char[][] maze = new char[8][8];
  static boolean[][] isMarked = new boolean[8][8];

  static char cellAt(int row, int col) {
    boolean isInside =
        row >= FIRST_ROW && row < FIRST_ROW + n && col >= FIRST_COL && col < FIRST_COL + m;
    return isInside ? maze[row][col] : 'X';
  }

  static boolean walk(int row, int col, int steps) {
    if (cellAt(row, col) == 'D')
      return steps == 0;
    if (cellAt(row, col) == 'X' || isMarked[row][col] || steps == 0)
      return false;
    isMarked[row][col] = true;
    boolean found = walk(row, col + 1, steps - 1) || walk(row + 1, col, steps - 1)
        || walk(row, col - 1, steps - 1) || walk(row - 1, col, steps - 1);
    isMarked[row][col] = false;
    return found;
  }

  // It answers even if there is no S, so a loop that ignores 0 0 0 prints an extra answer.
  static void printAnswer() {
    boolean found = false;
    for (int row = FIRST_ROW; row < FIRST_ROW + n; row++) {
      for (int col = FIRST_COL; col < FIRST_COL + m; col++) {
        if (cellAt(row, col) == 'S')
          found = walk(row, col, t);
      }
    }
    System.out.println(found ? "YES" : "NO");
  }

  public static void main(String[] args) throws Exception {
    // Read the input.
  }
}
