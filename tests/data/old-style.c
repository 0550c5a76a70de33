/* A right program in the C that old judges take, for .ci/run. Each "Old:" marks something that C++
   or a new C compiler refuses, or that needs a flag. */
#include <math.h>
#include <stdio.h>

char maze[8][8];
int rows, cols, doorRow, doorCol, found;

/* Old: it is not void, but has a bare return and runs off its end. Its value is never used. */
int walk(int row, int col, int steps) {
  /* Old: abs without stdlib.h, and sqrt, which needs -lm. */
  int toDoor = abs(row - doorRow) + sqrt((col - doorCol) * (col - doorCol));
  if (found || row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col] == 'X') return;
  if (toDoor == 0) {
    found = steps == 0;
  } else if (toDoor <= steps && (steps - toDoor) % 2 == 0) {
    maze[row][col] = 'X';
    walk(row + 1, col, steps - 1);
    walk(row - 1, col, steps - 1);
    walk(row, col + 1, steps - 1);
    walk(row, col - 1, steps - 1);
    maze[row][col] = '.';
  }
}

void main() { /* Old: void main. */
  int steps, startRow, startCol;
  char restOfLine[80];
  while (scanf("%d%d%d", &rows, &cols, &steps) == 3 && rows != 0) {
    int floorCells = 0;
    for (int row = 0; row < rows; ++row) {
      scanf("%s", maze[row]);
      for (int col = 0; col < cols; ++col) {
        if (maze[row][col] == 'S') startRow = row, startCol = col;
        if (maze[row][col] == 'D') doorRow = row, doorCol = col;
        floorCells += maze[row][col] == '.';
      }
    }
    gets(restOfLine); /* Old: gets. */
    found = 0;
    if (steps <= floorCells + 1) walk(startRow, startCol, steps);
    puts(found ? "YES" : "NO");
  }
  exit(0);
}
