// The report of --explain: a route for a YES, a reason for a NO, and every possible T.
#ifndef TEMPTER_CLI_EXPLAIN_HPP
#define TEMPTER_CLI_EXPLAIN_HPP

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "../tempter/solver.hpp"
#include "format.hpp"
#include "output.hpp"
#include "reader.hpp"

namespace tempter {
namespace detail {

inline std::string whyNot(long long steps, const std::vector<int>& possible) {
  if (possible.empty()) return "The door cannot be reached";
  const int shortest = possible.front(), longest = possible.back();
  if (steps < shortest) return "The shortest route takes " + counted(shortest, "step");
  if ((steps - shortest) % 2 != 0) {
    return std::string("The parity is wrong: every route takes an ") +
           (shortest % 2 ? "odd" : "even") + " number of steps";
  }
  if (steps > longest) return "The longest route takes " + counted(longest, "step");
  return "No route takes exactly " + counted(steps, "step");
}

// The maze, with the second at which the walker is on each floor cell of the route.
inline std::string drawRoute(const Maze& maze, const std::vector<Cell>& route) {
  const std::size_t lastLabel = route.size() - 2, width = lastLabel < 10 ? 2 : 3;
  std::string picture;
  for (int row = 0; row < maze.rows(); ++row) {
    picture += ' ';
    for (int col = 0; col < maze.cols(); ++col) {
      const auto visit = std::find(route.begin(), route.end(), Cell{row, col});
      std::string label{maze.at(row, col)};
      if (label == "." && visit != route.end()) label = str(visit - route.begin());
      picture += std::string(width - label.size(), ' ') + label;
    }
    picture += '\n';
  }
  return picture;
}

// The brief form has only the answer, and the reason for a NO.
enum class Form { kFull, kBrief };

inline std::string explain(const Case& task, Form form = Form::kFull) {
  const bool isBrief = form == Form::kBrief;
  const Solver solver(task.maze);
  const std::vector<int> possible = solver.possibleSteps();
  std::string report = "Case " + str(task.number) + ": " + str(task.maze.rows()) + " x " +
                       str(task.maze.cols()) + ", T " +
                       (task.steps < kHugeSteps ? "= " + str(task.steps) : ">= " + str(kHugeSteps));
  if (std::binary_search(possible.begin(), possible.end(), task.steps)) {
    report += ": YES\n" + (isBrief ? "" : drawRoute(task.maze, solver.route(task.steps)));
  } else {
    report += ": NO\n  " + whyNot(task.steps, possible) + ".\n";
  }
  if (isBrief) return report;
  report += "  Possible T:";
  for (const int steps : possible) report += ' ' + str(steps);
  return report + (possible.empty() ? " none\n" : "\n");
}

inline void explainEachCase(Reader& reader, Output& output) {
  while (reader.next()) {
    const Case task = reader.current();
    output.print((task.number > 1 ? "\n" : "") + explain(task));
  }
}

}  // namespace detail
}  // namespace tempter

#endif
