// The report of --explain: a route for a YES, a reason for a NO, and every possible T.
#ifndef TEMPTER_DETAIL_EXPLAIN_HPP
#define TEMPTER_DETAIL_EXPLAIN_HPP

#include <iomanip>
#include <ostream>
#include <string>
#include <vector>

#include "../solver.hpp"
#include "format.hpp"
#include "reader.hpp"

namespace tempter {
namespace detail {

inline std::string whyNot(long long steps, const std::vector<int>& possible) {
  const auto taking = [](long long n) { return str(n) + (n == 1 ? " step." : " steps."); };
  if (possible.empty()) return "The door cannot be reached.";
  if (steps < possible.front()) return "The shortest route takes " + taking(possible.front());
  if ((steps - possible.front()) % 2 != 0) {
    return std::string("The parity is wrong: every route takes an ") +
        (steps % 2 ? "even" : "odd") + " number of steps.";
  }
  if (steps > possible.back()) return "The longest route takes " + taking(possible.back());
  return "No route takes exactly " + taking(steps);
}

inline void drawRoute(std::ostream& out, const Grid& grid, const std::vector<Cell>& route) {
  std::string labels[kMaxSide][kMaxSide];
  int steps = -1;
  for (const Cell cell : route) labels[cell.row][cell.col] = str(++steps);
  labels[route.front().row][route.front().col] = "S";
  labels[route.back().row][route.back().col] = "D";
  for (int row = 0; row < grid.rows; ++row) {
    out << ' ';
    for (int col = 0; col < grid.cols; ++col) {
      std::string& label = labels[row][col];
      if (label.empty()) label = grid.floor & only(row * kStride + col) ? "." : "X";
      out << std::setw(steps > 10 ? 3 : 2) << label;
    }
    out << '\n';
  }
}

inline void explain(std::ostream& out, const Case& task) {
  const Grid& grid = MazeAccess::grid(task.maze);
  const long long steps = task.steps;
  const Solver solver(task.maze);
  const std::vector<Cell> route = solver.route(steps);
  const std::vector<int> possible = solver.possibleSteps();
  if (task.number > 1) out << '\n';
  out << "Case " << task.number << ": " << grid.rows << " x " << grid.cols << ", T "
      << (steps < kHugeSteps ? "= " + str(steps) : ">= " + str(kHugeSteps));
  if (route.empty()) {
    out << ": NO\n  " << whyNot(steps, possible) << '\n';
  } else {
    drawRoute(out << ": YES\n", grid, route);
  }
  out << "  Possible T:";
  for (const int length : possible) out << ' ' << length;
  out << (possible.empty() ? " none\n" : "\n");
}

}  // namespace detail
}  // namespace tempter

#endif
