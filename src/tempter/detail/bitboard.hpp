// Sets of cells, one bit a cell. Narrow and Wide sets offer the same operations.
#ifndef TEMPTER_DETAIL_BITBOARD_HPP
#define TEMPTER_DETAIL_BITBOARD_HPP

#include <cstdint>

namespace tempter {
namespace detail {

// A cell is numbered row * kStride + column. The eleventh column stays empty, so no move wraps
// round an edge; and as 11 is odd, the parity of a cell's number is its chessboard colour.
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
inline Wide operator<<(Wide a, int n) { return {a.low << n, a.high << n | a.low >> (64 - n)}; }
inline Wide operator>>(Wide a, int n) { return {a.low >> n | a.high << (64 - n), a.high >> n}; }
inline bool operator!=(Wide a, Wide b) { return a.low != b.low || a.high != b.high; }

inline Wide only(int cell) {
  const Narrow bit = Narrow{1} << (cell & 63);
  return cell < 64 ? Wide{bit, 0} : Wide{0, bit};
}

inline Wide sameColourAs(int cell) {
  const Narrow half = Narrow{0x5555555555555555} << (cell & 1);
  return {half, half};
}

inline int count(Narrow cells) {
  cells -= cells >> 1 & 0x5555555555555555;
  cells = (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
  return static_cast<int>(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}
inline int count(Wide cells) { return count(cells.low) + (cells.high ? count(cells.high) : 0); }

inline Narrow firstOf(Narrow cells) { return cells & (~cells + 1); }
inline Wide firstOf(Wide cells) {
  return {firstOf(cells.low), cells.low ? 0 : firstOf(cells.high)};
}

// The cells that touch at least one, two, three or all four cells of a set.
template <class Board>
struct Touching {
  Board one, two, three, four;
};

template <class Board>
inline Touching<Board> touching(Board cells) {
  const Board left = cells >> 1, right = cells << 1, up = cells >> kStride, down = cells << kStride;
  const Board side = left | right, sides = left & right, end = up | down, ends = up & down;
  return {side | end, sides | ends | (side & end), (sides & end) | (ends & side), sides & ends};
}

template <class Board>
inline Board spread(Board cells, Board floor) {
  return cells | (touching(cells).one & floor);
}

}  // namespace detail
}  // namespace tempter

#endif
