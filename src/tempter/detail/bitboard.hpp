// Sets of cells, one bit a cell, so that a few machine operations treat a whole maze at once.
// Narrow and Wide sets offer the same operations; a template on `Board` takes either.
#ifndef TEMPTER_DETAIL_BITBOARD_HPP
#define TEMPTER_DETAIL_BITBOARD_HPP

#include <cstdint>

namespace tempter {
namespace detail {

// A cell's number is row * kStride + column:
//
//      0  1  2 ...  9 (10)     The eleventh column stays empty, so no move wraps round an edge.
//     11 12 13 ... 20 (21)     As 11 is odd, a number's parity is the cell's chessboard colour.
constexpr int kStride = 11;

using Narrow = std::uint64_t;  // Holds 6 x 6, whose last cell is number 60.

struct Wide {  // Holds 10 x 10.
  Narrow low, high;
  explicit operator Narrow() const { return low; }
  explicit operator bool() const { return (low | high) != 0; }
};

inline Wide operator&(Wide a, Wide b) { return {a.low & b.low, a.high & b.high}; }
inline Wide operator|(Wide a, Wide b) { return {a.low | b.low, a.high | b.high}; }
inline Wide operator~(Wide a) { return {~a.low, ~a.high}; }
inline bool operator!=(Wide a, Wide b) { return a.low != b.low || a.high != b.high; }

// These need 0 < n < 64, since shifting a word by 64 is undefined. Moves shift by 1 or kStride.
inline Wide operator<<(Wide a, int n) { return {a.low << n, a.high << n | a.low >> (64 - n)}; }
inline Wide operator>>(Wide a, int n) { return {a.low >> n | a.high << (64 - n), a.high >> n}; }

// The set of one cell.
inline Wide only(int cell) {
  const Narrow bit = Narrow{1} << (cell & 63);
  return cell < 64 ? Wide{bit, 0} : Wide{0, bit};
}

inline Wide sameColourAs(int cell) {
  const Narrow everyOtherCell = Narrow{0x5555555555555555} << (cell & 1);
  return {everyOtherCell, everyOtherCell};
}

// A popcount that needs no CPU extension: it sums the bits in twos, then fours, then bytes, and
// the multiplication adds all the bytes into the top one.
inline int countCells(Narrow cells) {
  const Narrow twos = cells - (cells >> 1 & 0x5555555555555555);
  const Narrow fours = (twos & 0x3333333333333333) + (twos >> 2 & 0x3333333333333333);
  const Narrow bytes = (fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F;
  return static_cast<int>(bytes * 0x0101010101010101 >> 56);
}
inline int countCells(Wide cells) {
  return countCells(cells.low) + (cells.high ? countCells(cells.high) : 0);
}

// The inverse of only(). Subtracting 1 turns a lone bit into all the bits below it.
inline int numberOf(Narrow cell) { return countCells(cell - 1); }
inline int numberOf(Wide cell) { return cell.low ? numberOf(cell.low) : 64 + numberOf(cell.high); }

// The set of the lowest-numbered cell, if there is one.
inline Narrow firstOf(Narrow cells) { return cells & (~cells + 1); }
inline Wide firstOf(Wide cells) {
  return {firstOf(cells.low), cells.low ? 0 : firstOf(cells.high)};
}

// The cells that have at least one, two, three or all four of their neighbours in a set.
template <class Board>
struct Touching {
  Board one, two, three, four;
};

template <class Board>
inline Touching<Board> touching(Board cells) {
  const Board left = cells >> 1, right = cells << 1, up = cells >> kStride, down = cells << kStride;
  const Board oneInRow = left | right, twoInRow = left & right;
  const Board oneInColumn = up | down, twoInColumn = up & down;
  return {oneInRow | oneInColumn,                               //
          twoInRow | twoInColumn | (oneInRow & oneInColumn),    //
          (twoInRow & oneInColumn) | (twoInColumn & oneInRow),  //
          twoInRow & twoInColumn};
}

template <class Board>
inline Board neighboursOf(Board cells) {
  return touching(cells).one;
}

// The cells, and the floor one step away from them.
template <class Board>
inline Board spread(Board cells, Board floor) {
  return cells | (neighboursOf(cells) & floor);
}

}  // namespace detail
}  // namespace tempter

#endif
