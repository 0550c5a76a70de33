// Tempter of the Bone (HDU 1010, ZOJ 2110): can a walker go from S to D in exactly T steps,
// entering no cell twice? A backtracking depth-first search, for mazes up to 7 x 7.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

// A set of cells is one 64-bit word, which has bit number row * 8 + col for each of them:
//
//      0  1  2  3  4  5  6  (7)    A shift by 1 moves every cell sideways; by 8, up or down.
//      8  9 10 11 12 13 14 (15)    The eighth column stays empty, so no move wraps round an edge.
//     16 17 18 ...                 a & b is the cells in both sets, and a & ~b those in a alone.
typedef unsigned long long Cells;

// A chessboard's black cells, a byte to a row: AA is 10101010, and 55 is 01010101.
const Cells kBlack = 0x55AA55AA55AA55AAULL;

Cells firstOf(Cells cells) { return cells & ~(cells - 1); }  // The lowest bit alone.
bool hasSeveral(Cells cells) { return cells != firstOf(cells); }
Cells neighboursOf(Cells cells) { return cells >> 1 | cells << 1 | cells >> 8 | cells << 8; }

Cells besideAtLeastTwoOf(Cells cells) {
  const Cells left = cells >> 1, right = cells << 1, up = cells >> 8, down = cells << 8;
  return (left & right) | (up & down) | ((left | right) & (up | down));
}

// Adds up the bits in twos, then fours, then bytes. The product sums all bytes into the top one.
int countCells(Cells cells) {
  const Cells twos = (cells & 0x5555555555555555ULL) + (cells >> 1 & 0x5555555555555555ULL);
  const Cells fours = (twos & 0x3333333333333333ULL) + (twos >> 2 & 0x3333333333333333ULL);
  const Cells bytes = (fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
  return static_cast<int>(bytes * 0x0101010101010101ULL >> 56);
}

// Subtracting 1 from a single bit sets all those below it: 1000 - 1 is 0111, so this is bit 3.
int bitNumberOf(Cells cell) { return countCells(cell - 1); }

struct Grid {
  Cells start, door, floor;
};

class Solver {
 public:
  explicit Solver(const Grid& grid) : start_(grid.start), door_(grid.door), floor_(grid.floor) {}

  bool canEscape(int steps) const {
    if (!start_ || !door_) return false;
    // Open cells: each step but the last uses up a floor cell.
    if (steps > countCells(floor_) + 1) return false;
    // Manhattan distance: a step comes at most one cell closer to the door.
    const int from = bitNumberOf(start_), to = bitNumberOf(door_);
    const int distance = abs(from / 8 - to / 8) + abs(from % 8 - to % 8);
    if (steps < distance) return false;
    // Parity: a step comes one cell closer or goes one farther, so spare steps come in pairs.
    if ((steps - distance) % 2 != 0) return false;
    return walk(start_, floor_, steps);
  }

 private:
  // Can the walker on `head` reach the door in exactly `steps`, over the unvisited `floor`?
  // Each call gets its own copy of the floor, so backtracking has no mark to undo.
  bool walk(Cells head, Cells floor, int steps) const {
    if (steps == 1) return (neighboursOf(head) & door_) != 0;
    // Dead ends: a route enters a floor cell from one neighbour and leaves it by another, so it
    // skips any with fewer than two usable neighbours. The walker's cell and the door are usable.
    floor &= besideAtLeastTwoOf(floor | head | door_);
    Cells moves = neighboursOf(head) & floor;
    if (hasSeveral(moves)) {  // The costly prunings wait until there is a choice of moves.
      floor = floodFill(floor, steps - 1);
      if (lacksAColour(floor, steps)) return false;
      moves &= floor;  // A move that the flood did not reach cannot get to the door in time.
    }
    for (; moves; moves &= ~firstOf(moves)) {
      const Cells next = firstOf(moves);
      if (walk(next, floor & ~next, steps - 1)) return true;
    }
    return false;
  }

  // Flood fill and true distance: a route goes on to the door from each of its cells, so it skips
  // any that is cut off from the door, or more than `steps` away from it round the walls.
  Cells floodFill(Cells floor, int steps) const {
    Cells flood = door_;
    for (Cells before = 0; flood != before && steps > 0; --steps) {
      before = flood;
      flood |= neighboursOf(flood) & floor;
    }
    return flood & floor;
  }

  // Colours: on a chessboard the route's steps - 1 floor cells alternate, and the last is unlike
  // the door. So half of them must come from each colour, however many the other has to spare.
  bool lacksAColour(Cells floor, int steps) const {
    const Cells likeDoor = (door_ & kBlack) ? kBlack : ~kBlack;
    return countCells(floor & likeDoor) < (steps - 1) / 2 ||
           countCells(floor & ~likeDoor) < steps / 2;
  }

  Cells start_, door_, floor_;
};

void fail(const char* cause) {
  fflush(stdout);  // The answers so far come first.
  fprintf(stderr, "Bad input: %s\n", cause);
  exit(1);
}

// Beyond ASCII one character is several bytes, and each of them would pass for a wall.
int readAscii() {
  const int byte = getchar();
  if (byte > 127) fail("it must be ASCII, with no ellipsis for three dots and no byte order mark");
  return byte;
}

const int kCtrlZ = 0x1A;

// The next character that is not white space, or EOF at the end of the input.
inline int readSymbol() {  // Inline for speed, since it runs once for every cell.
  int symbol = readAscii();
  if (symbol > ' ') return symbol;  // Most are visible, and this test is quicker than isspace.
  while (isspace(symbol)) symbol = readAscii();
  if (symbol == kCtrlZ) {  // It is white space too, and so are the NULs that may pad it.
    while (symbol == kCtrlZ || symbol == '\0' || isspace(symbol)) symbol = readAscii();
  }
  return symbol;
}

// The number that begins with `symbol`. A huge one stops growing, so that it cannot overflow.
int readNumber(int symbol) {
  const int sign = symbol == '-' ? -1 : 1;
  if (symbol == '-') symbol = readAscii();
  if (!isdigit(symbol)) fail("expected the three numbers N M T");
  int number = 0;
  for (; isdigit(symbol); symbol = getchar()) {
    if (number < 1000) number = number * 10 + (symbol - '0');
  }
  ungetc(symbol, stdin);
  return sign * number;
}

Grid readGrid(int rows, int cols) {
  if (rows < 0 || rows > 7 || cols < 0 || cols > 7) fail("N and M must be from 0 to 7");
  Grid grid = {0, 0, 0};
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      const Cells cell = 1ULL << (row * 8 + col);
      const int symbol = readSymbol();
      if (symbol == EOF) fail("it ends inside a maze");
      if (symbol == 'S' || symbol == 's') grid.start = cell;
      if (symbol == 'D' || symbol == 'd') grid.door = cell;
      if (symbol == '.') grid.floor |= cell;  // Any other symbol is a wall.
    }
  }
  return grid;
}

int main() {
  for (int symbol = readSymbol(); symbol != EOF; symbol = readSymbol()) {
    const int rows = readNumber(symbol);
    const int cols = readNumber(readSymbol());
    const int steps = readNumber(readSymbol());
    if (rows == 0 && cols == 0 && steps == 0) break;
    const Solver solver(readGrid(rows, cols));
    puts(solver.canEscape(steps) ? "YES" : "NO");
  }
  return 0;
}
