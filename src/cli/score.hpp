// What --check finds when it takes the first answer for the first case, and so on.
#ifndef TEMPTER_CLI_SCORE_HPP
#define TEMPTER_CLI_SCORE_HPP

#include <string>
#include <utility>

#include "../tempter/solver.hpp"
#include "explain.hpp"
#include "format.hpp"
#include "reader.hpp"

namespace tempter {
namespace detail {

// The case as plain input, then as --explain shows it. Two brief cases fit on one screen.
inline std::string showCase(const Case& task, Form form = Form::kFull) {
  const Maze& maze = task.maze;
  std::string text =
      '\n' + str(maze.rows()) + ' ' + str(maze.cols()) + ' ' + str(task.steps) + '\n';
  for (int row = 0; row < maze.rows(); ++row) {
    for (int col = 0; col < maze.cols(); ++col) text += maze.at(row, col);
    text += '\n';
  }
  return text + (form == Form::kBrief ? "" : "\n") + explain(task, form);
}

// Counts the wrong answers, and keeps the smallest: fewest cells, then lowest T, then first.
class Score {
 public:
  void add(const Case& task, bool saysYes, long long line) {
    ++answers_;
    const bool isRight = saysYes == Solver(task.maze).canEscape(task.steps);
    // Copying after the search, not before it, measures faster.
    lastAnswered_ = task;
    if (isRight) return;
    if (++wrong_ == 1) {
      firstDisagreement_ = "The first difference is on line " + str(line) + ". You print " +
                           (saysYes ? "YES, but NO" : "NO, but YES") + " was expected.\n";
    }
    if (wrong_ > 1 && sizeOf(task) >= sizeOf(smallest_)) return;
    smallest_ = task;
    saidYes_ = saysYes;
  }

  long long answers() const { return answers_; }
  const Case& lastAnswered() const { return lastAnswered_; }
  bool hasWrongAnswer() const { return wrong_ > 0; }

  // All that can be said unless there is one answer a case. After a missing or an extra answer the
  // lines are out of step, so the case that a wrong line is compared with may be innocent.
  const std::string& firstDisagreement() const { return firstDisagreement_; }

  // How many answers are wrong, and the smallest such case. At least one must be wrong.
  std::string smallestWrongCase() const {
    return str(wrong_) + " of " + counted(answers_, "answer") + (wrong_ == 1 ? " is" : " are") +
           " wrong. The smallest wrong case is case " + str(smallest_.number) +
           ", where you print " + (saidYes_ ? "YES:\n" : "NO:\n") + showCase(smallest_);
  }

 private:
  static std::pair<int, long long> sizeOf(const Case& task) {
    return {task.maze.rows() * task.maze.cols(), task.steps};
  }

  long long answers_ = 0, wrong_ = 0;
  std::string firstDisagreement_;
  Case lastAnswered_{0, mazeOf(Grid{}), 0}, smallest_ = lastAnswered_;
  bool saidYes_ = false;
};

}  // namespace detail
}  // namespace tempter

#endif
