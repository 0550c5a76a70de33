#include <tempter/solver.hpp>
#include <vector>

int main() try {
  const tempter::Solver solver(tempter::Maze({"S.X.", "..X.", "...D"}));
  const bool works = solver.canEscape(5) && solver.route(5).size() == 6 &&
      solver.possibleSteps() == std::vector<int>{5, 7};
  return works ? 0 : 1;
} catch (...) {
  return 1;
}
