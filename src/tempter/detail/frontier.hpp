// The states of the frontier sweep, and how one cell changes them.
//
// Cut a route along the frontier below the cells swept so far. It falls into pieces, whose loose
// ends ("plugs") cross the frontier:
//
//     +--------+  S  +--+       Pieces cannot cross, so their ends pair up like brackets. A piece
//     |  +--+  |  |  |  |       that comes from S or D has one loose end, which is "tied": T.
//   ==|==|==|==|==|==|==|==
//     (  (  )  )  T  (  )
//
// The rest of the route depends on the plugs alone, so one state stands for all sets of pieces with
// the same plugs. Plugs reach the next cell from the left and from above, and leave it downwards
// and to the right. S and D count as one more T that arrives:
//
//     arriving           what the cell does
//     none               stays off the route, or starts a piece ( ) that leaves both ways
//     one plug           passes it on, down or right
//     ( (   or  ) )      joins two pieces: the nearer of their far ends turns round
//     ) (                joins two pieces, whose far ends already match
//     ( )                would close a loop: the state is dropped
//     T and a bracket    joins two pieces: the bracket's far end becomes T
//     T T                completes the route, if no other plug is left
#ifndef TEMPTER_DETAIL_FRONTIER_HPP
#define TEMPTER_DETAIL_FRONTIER_HPP

#include <cstdint>

namespace tempter {
namespace detail {

enum Plug : unsigned { kNoPlug, kOpens, kCloses, kTied };

// Besides its plugs, a state knows how many more cells the route can afford to skip. That starts as
// the maze's SpareCells, and is kept as some pairs, one of each colour, plus a surplus of one
// colour.
struct Frontier {
  std::uint32_t plugs;       // Two bits a place, from the left.
  int surplus;               // Above 0 for the door's colour. The plugs determine it.
  std::uint64_t pairCounts;  // Bit k: some set of pieces leaves k pairs to spare.
};

// The cell that the frontier is crossing.
struct Site {
  int shift;   // Where the plug from the left is, with the plug from above next to it.
  int colour;  // 1 for the door's, else -1.
  bool isStartOrDoor, isPastStartAndDoor, canGoDown, canGoRight;
};

inline unsigned plugAt(std::uint32_t plugs, int shift) { return plugs >> shift & 3; }

// Where a bracket that was at `shift` has its match.
inline int matchingBracket(std::uint32_t plugs, int shift, unsigned bracket) {
  for (int depth = 1; depth > 0;) {
    shift += bracket == kOpens ? 2 : -2;
    const unsigned plug = plugAt(plugs, shift);
    if (plug == kOpens || plug == kCloses) depth += plug == bracket ? 1 : -1;
  }
  return shift;
}

// The other plugs, once `left` and `up` have met at `shift`. False if they must not meet.
inline bool join(std::uint32_t& plugs, int shift, unsigned left, unsigned up) {
  if (left == kOpens && up == kCloses) return false;
  if (left == kCloses && up == kOpens) return true;
  if (left == kTied && up == kTied) return plugs == 0;
  // Follow one plug to its far end, which takes over the part of the other plug.
  const bool followsUp = left == kTied || (left == kOpens && up == kOpens);
  const int farEnd = matchingBracket(plugs, shift, followsUp ? up : left);
  plugs = (plugs & ~(3U << farEnd)) | (followsUp ? left : up) << farEnd;
  return true;
}

// A skipped cell comes out of the surplus if that has its colour, and else breaks up a pair. False
// if there is none to break: this is the colours pruning, as the route would lack a colour.
inline bool skip(Frontier& state, int colour) {
  if (state.surplus * colour <= 0) state.pairCounts >>= 1;
  state.surplus -= colour;
  return state.pairCounts != 0;
}

// The table above: calls visit() with each state that can follow, of which there are at most two.
template <class Visit>
inline void forEachSuccessor(Frontier state, Site site, Visit visit) {
  unsigned left = plugAt(state.plugs, site.shift), up = plugAt(state.plugs, site.shift + 2);
  state.plugs &= ~(15U << site.shift);
  if (site.isStartOrDoor) {
    if (left && up) return;  // A route does not pass through either.
    (left ? up : left) = kTied;
  }
  const auto leave = [&](unsigned down, unsigned right) {
    visit(
        Frontier{state.plugs | (down | right << 2) << site.shift, state.surplus, state.pairCounts});
  };
  if (left && up) {
    if (join(state.plugs, site.shift, left, up)) visit(state);
  } else if (left || up) {
    if (site.canGoDown) leave(left | up, kNoPlug);
    if (site.canGoRight) leave(kNoPlug, left | up);
  } else {
    const bool isComplete = site.isPastStartAndDoor && state.plugs == 0;
    if (site.canGoDown && site.canGoRight && !isComplete) leave(kOpens, kCloses);
    if (skip(state, site.colour)) visit(state);
  }
}

}  // namespace detail
}  // namespace tempter

#endif
