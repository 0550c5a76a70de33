// A slow program that is right on clean input, as a learner might write it. It has no pruning, and
// it searches on after it finds a route. The tests of advice change it as the tips say.
#include <cstdio>

char maze[8][8];
bool isMarked[8][8], found;
int rows, cols;

bool isUsable(int row, int col) {
  return row >= 0 && row < rows && col >= 0 && col < cols && maze[row][col] != 'X' &&
         !isMarked[row][col];
}

void walk(int row, int col, int steps) {
  if (maze[row][col] == 'D' && steps == 0) found = true;
  if (maze[row][col] == 'D' || steps == 0) return;
  isMarked[row][col] = true;
  const int moves[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  for (const auto& move : moves) {
    const int nextRow = row + move[0], nextCol = col + move[1];
    if (!isUsable(nextRow, nextCol)) continue;
    walk(nextRow, nextCol, steps - 1);
  }
  isMarked[row][col] = false;
}

int main() {
  int steps;
  while (std::scanf("%d%d%d", &rows, &cols, &steps) == 3 && rows != 0) {
    int startRow = 0, startCol = 0;
    std::getchar();  // The newline after N M T.
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < cols; ++col) {
        if (std::scanf("%c", &maze[row][col]) != 1) return 1;
        if (maze[row][col] == 'S') startRow = row, startCol = col;
      }
      std::getchar();  // The newline after a row.
    }
    found = false;
    walk(startRow, startCol, steps);
    std::puts(found ? "YES" : "NO");
  }
}
