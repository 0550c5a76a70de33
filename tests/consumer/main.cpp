#include <tempter/cell.hpp>
#include <tempter/solver.hpp>
#include <vector>

int main() try {
  const tempter::Maze maze({"S.X.", "..X.", "...D"});
  const tempter::Solver solver(maze);
  const bool works = solver.canEscape(5) && solver.route(5).size() == 6 &&
                     solver.route(5).back() == maze.door() &&
                     solver.possibleSteps() == std::vector<int>{5, 7};
  return works ? 0 : 1;
} catch (...) {
  return 1;
}
