// Whole-process CPU time and peak memory of tempter, against the textbook solution in the same
// run: benchmark TEXTBOOK. Answers are checked first; each time is the best of several runs.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>

#include "../support/files.hpp"
#include "../support/process.hpp"
#include "../support/puzzles.hpp"

namespace {

using support::TempFile;
using Command = std::vector<std::string>;

struct Cost {
  double milliseconds = 1e18, megabytes = 0;
};

// A child's peak memory starts from its parent's, so inputs and outputs stay in files.
std::uint64_t checksum(TempFile& file) {
  std::uint64_t sum = 0;
  file.forEachChunk([&](const std::string& chunk) {
    for (const char c : chunk) sum = sum * 1099511628211 + static_cast<unsigned char>(c);
  });
  return sum;
}

rusage runInto(TempFile& output, const Command& command, TempFile& input) {
  const pid_t child = support::spawn(command, input.rewound(), output.rewound(), STDERR_FILENO);
  rusage usage{};
  if (support::waitFor(child, &usage) != 0) throw std::runtime_error(command[0] + " failed");
  return usage;
}

void runOnce(const Command& command, TempFile& input, Cost& cost) {
  TempFile output;
  const rusage usage = runInto(output, command, input);
  const auto milliseconds = [](timeval t) {
    return double(t.tv_sec) * 1e3 + double(t.tv_usec) / 1e3;
  };
  cost.milliseconds =
      std::min(cost.milliseconds, milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime));
  cost.megabytes = std::max(cost.megabytes, double(usage.ru_maxrss) / 1024);
}

std::uint64_t answersOf(const Command& command, TempFile& input) {
  TempFile output;
  runInto(output, command, input);
  return checksum(output);
}

void requireAnswers(TempFile& input, std::uint64_t expected) {
  if (answersOf({TEMPTER_PROGRAM}, input) != expected) throw std::runtime_error("wrong answers");
}

Cost measure(const Command& command, TempFile& input, int runs) {
  Cost cost;
  while (runs-- > 0) runOnce(command, input, cost);
  return cost;
}

void print(const std::string& work, Cost cost, double ratio = 0, const char* meaning = nullptr) {
  std::printf("%-28s %9.2f ms %5.1f MB", work.c_str(), cost.milliseconds, cost.megabytes);
  if (meaning != nullptr) std::printf("  %.*f%s", ratio < 1 ? 3 : 1, ratio, meaning);
  std::printf("\n");
  std::fflush(stdout);
}

struct Pair {
  Cost ours, textbook;
};

// The two programs take turns, so that a busy spell slows both.
Pair race(const std::string& work, TempFile& input, const Command& textbook) {
  requireAnswers(input, answersOf(textbook, input));
  Pair pair;
  for (int round = 0; round < 5; ++round) {
    runOnce(textbook, input, pair.textbook);
    for (int run = 0; run < 5; ++run) runOnce({TEMPTER_PROGRAM}, input, pair.ours);
  }
  print(work, pair.ours, pair.textbook.milliseconds / pair.ours.milliseconds,
        "x the textbook's speed");
  return pair;
}

void generated(const std::string& kind, int cases, const Command& textbook) {
  support::Generator random(1);
  TempFile input, tenfold, answers, tenfoldAnswers;
  for (int i = 0; i < cases; ++i)
    input.append(support::text(kind == "mixed" ? random.mixed() : random.tight(6)));
  const Cost once = race(kind + " " + std::to_string(cases), input, textbook).ours;

  runInto(answers, {TEMPTER_PROGRAM}, input);
  for (int copy = 0; copy < 10; ++copy) {
    input.forEachChunk([&](const std::string& chunk) { tenfold.append(chunk); });
    answers.forEachChunk([&](const std::string& chunk) { tenfoldAnswers.append(chunk); });
  }
  requireAnswers(tenfold, checksum(tenfoldAnswers));
  const Cost cost = measure({TEMPTER_PROGRAM}, tenfold, 10);
  print("  ten times the cases", cost, cost.milliseconds / once.milliseconds, "x the time");
}

std::string hard(const std::string& name) { return support::readFile("tests/data/hard/" + name); }

// The textbook cannot finish the larger ones, so these are set against its time on hard 6x6.
void stored(const std::string& name, Cost yardstick) {
  TempFile input(hard(name + ".in")), answers(hard(name + ".out"));
  requireAnswers(input, checksum(answers));
  const Cost cost = measure({TEMPTER_PROGRAM}, input, 15);
  print("hard " + name, cost, cost.milliseconds / yardstick.milliseconds,
        " of the textbook's time on hard 6x6");
}

void longLine() {
  TempFile input, answers("YES\n");
  for (int i = 0; i < 50000; ++i) input.append(std::string(1000, '='));
  input.append("\n1 2 1\nSD\n");
  requireAnswers(input, checksum(answers));
  print("a title line of 50 MB", measure({TEMPTER_PROGRAM}, input, 1));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: benchmark TEXTBOOK");
  const Command textbook{argv[1]};
  generated("mixed", 400000, textbook);
  generated("tight6", 8000, textbook);
  TempFile small(hard("6x6.in")), slowest(hard("slowest-10x10.in"));
  const Cost yardstick = race("hard 6x6", small, textbook).textbook;
  for (const char* name : {"10x10", "slowest-6x6", "slowest-10x10"}) stored(name, yardstick);
  print("  with --explain", measure({TEMPTER_PROGRAM, "--explain"}, slowest, 15));
  longLine();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "benchmark: %s\n", error.what());
  return 1;
}
