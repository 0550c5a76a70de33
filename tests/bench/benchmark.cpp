// Whole-process CPU time and peak memory of tempter and solution.cpp, against the textbook solution
// in the same run: benchmark TEXTBOOK [TEMPTER BUILT WITH LIBC++]. Answers are checked first. The
// programs take turns, so that a busy spell slows them all, and each time is the best of several.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>

#include "../support/files.hpp"
#include "../support/process.hpp"
#include "../support/puzzles.hpp"

namespace {

using support::Feed;
using support::TempFile;
using Command = std::vector<std::string>;

struct Entrant {
  std::string name;
  Command command;
  TempFile& input;
  Feed feed = Feed::kRedirected;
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

// Returns the time of this run.
double runInto(TempFile& output, Entrant& entrant) {
  rusage usage{};
  TempFile messages;
  if (runFed(entrant.command, entrant.input, entrant.feed, output.rewound(), messages.rewound(),
             &usage)) {
    throw std::runtime_error(entrant.name + " failed: " + messages.contents());
  }
  const auto milliseconds = [](timeval t) {
    return double(t.tv_sec) * 1e3 + double(t.tv_usec) / 1e3;
  };
  const double time = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
  entrant.milliseconds = std::min(entrant.milliseconds, time);
  entrant.megabytes = std::max(entrant.megabytes, double(usage.ru_maxrss) / 1024);
  return time;
}

void requireOutput(Entrant& entrant, TempFile& expected) {
  TempFile output;
  runInto(output, entrant);
  if (checksum(output) != checksum(expected)) throw std::runtime_error(entrant.name + " is wrong");
}

void measure(std::vector<Entrant>& entrants) {
  for (int round = 0; round < 10; ++round) {
    for (Entrant& entrant : entrants) {
      for (double spent = 0; spent < 100;) {
        TempFile output;
        spent += 1 + runInto(output, entrant);
      }
    }
  }
}

void print(const Entrant& entrant, double ratio = 0, const char* meaning = nullptr) {
  std::printf("%-40s %8.2f ms %4.1f MB", entrant.name.c_str(), entrant.milliseconds,
              entrant.megabytes);
  if (meaning != nullptr) std::printf("  %.2f%s", ratio, meaning);
  std::printf("\n");
  std::fflush(stdout);
}

void race(std::vector<Entrant> entrants, const Command& textbook) {
  TempFile answers;
  Entrant baseline{"textbook", textbook, entrants[0].input};
  runInto(answers, baseline);
  for (Entrant& entrant : entrants) requireOutput(entrant, answers);
  entrants.push_back(baseline);
  measure(entrants);
  const double yardstick = entrants.back().milliseconds;
  entrants.pop_back();
  for (const Entrant& entrant : entrants) {
    print(entrant, yardstick / entrant.milliseconds, "x the textbook's speed");
  }
}

void compareWithFirst(std::vector<Entrant> entrants) {
  measure(entrants);
  print(entrants[0]);
  for (std::size_t i = 1; i < entrants.size(); ++i) {
    print(entrants[i], entrants[i].milliseconds / entrants[0].milliseconds, "x that time");
  }
}

void alone(Entrant entrant, const std::string& expected) {
  TempFile answers(expected);
  requireOutput(entrant, answers);
  std::vector<Entrant> entrants{entrant};
  measure(entrants);
  print(entrants[0]);
}

void generate(TempFile& input, int cases, bool isTight) {
  support::Generator random(1);
  while (cases-- > 0) input.append(support::text(isTight ? random.tight(6) : random.mixed()));
}

std::string hard(const std::string& name) { return support::readFile("tests/data/hard/" + name); }

void raceTheTextbook(const Command& textbook, const char* withLibcxx) {
  TempFile mixed, tight, small(hard("6x6.in"));
  generate(mixed, 400000, false);
  generate(tight, 8000, true);
  std::vector<Entrant> ways{{"mixed", {TEMPTER_PROGRAM}, mixed},
                            {"  through a pipe", {TEMPTER_PROGRAM}, mixed, Feed::kPiped}};
  if (withLibcxx != nullptr) {
    ways.push_back({"  with libc++", {withLibcxx}, mixed});
    ways.push_back({"  with libc++, through a pipe", {withLibcxx}, mixed, Feed::kPiped});
  }
  const auto solution = [](TempFile& input) {
    return Entrant{"  solution.cpp", {TEMPTER_SOLUTION}, input};
  };
  ways.push_back(solution(mixed));
  race(ways, textbook);
  race({{"tight6", {TEMPTER_PROGRAM}, tight}, solution(tight)}, textbook);
  race({{"hard 6x6", {TEMPTER_PROGRAM}, small}, solution(small)}, textbook);
}

// The textbook cannot finish most of these.
void timeTheSlowest() {
  for (const std::string name : {"10x10", "walled-10x10"}) {
    TempFile input(hard(name + ".in"));
    alone({"hard " + name, {TEMPTER_PROGRAM}, input}, hard(name + ".out"));
  }
  // The first needs the costliest sweep for its possible T. The second sweeps again for its route.
  TempFile costliest(hard("costliest-sweep.in")), walled(hard("walled-10x10.in"));
  const Command explain{TEMPTER_PROGRAM, "--explain"};
  compareWithFirst({{"the costliest sweep, by --explain", explain, costliest},
                    {"  --explain on walled-10x10", explain, walled}});
}

void timeLongInputs() {
  TempFile million, answers, title;
  generate(million, 1000000, false);
  Entrant answering{"a million mixed cases", {TEMPTER_PROGRAM}, million};
  runInto(answers, answering);
  const std::string answersPath = "/dev/fd/" + std::to_string(answers.rewound());
  compareWithFirst(
      {answering, {"  with --check", {TEMPTER_PROGRAM, "--check", "-", answersPath}, million}});

  for (int i = 0; i < 50000; ++i) title.append(std::string(1000, '='));
  title.append("\n1 2 1\nSD\n");
  alone({"a title line of 50 MB", {TEMPTER_PROGRAM}, title}, "YES\n");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2 && argc != 3) throw std::runtime_error("usage: benchmark TEXTBOOK [WITH_LIBCXX]");
  raceTheTextbook({argv[1]}, argc == 3 ? argv[2] : nullptr);
  timeTheSlowest();
  timeLongInputs();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "benchmark: %s\n", error.what());
  return 1;
}
