// Both kinds of input, whichever the program uses with this library.
#include "cli/input.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/process.hpp"

namespace tempter::detail {
namespace {

using Pieces = std::vector<std::string>;

template <class AnyInput>
Pieces piecesOf(const std::string& path) {
  Output output;
  AnyInput input(path, output);
  Pieces pieces;
  std::string piece(1 << 16, '\0');
  while (const std::size_t size = input.read(piece.data(), piece.size())) {
    pieces.push_back(piece.substr(0, size));
  }
  return pieces;
}

TEST(Input, ReadsAStoredFileInWholeBlocks) {
  const Pieces whole{support::readFile("samples/broad.in")};
  EXPECT_EQ(piecesOf<StdioInput>(support::pathTo("samples/broad.in")), whole);
  EXPECT_EQ(piecesOf<StreamInput>(support::pathTo("samples/broad.in")), whole);
}

// Exits with 0 if it reads just the rest of a file that another program has begun.
template <class AnyInput>
[[noreturn]] void readTheRestOfStandardInput() {
  support::TempFile file("taken\nleft\n");
  dup2(file.rewound(), STDIN_FILENO);
  lseek(STDIN_FILENO, 6, SEEK_SET);
  std::_Exit(piecesOf<AnyInput>("-") == Pieces{"left\n"} ? 0 : 1);
}

TEST(Input, ReadsStandardInputFromWhereItStood) {
  EXPECT_EXIT(readTheRestOfStandardInput<StdioInput>(), testing::ExitedWithCode(0), "");
  EXPECT_EXIT(readTheRestOfStandardInput<Input>(), testing::ExitedWithCode(0), "");
}

TEST(Input, StdioReadsAPipeUpToWhereACaseMayEnd) {
  const Pieces pieces{"2 2 11\n", "S.\r", "\n", ".D1", " ", "2", "\n", "0 0 0"};
  std::string bytes;
  for (const std::string& piece : pieces) bytes += piece;
  support::Pipe pipe;
  ASSERT_GT(write(pipe.ends[support::Pipe::kWrite], bytes.data(), bytes.size()), 0);
  pipe.closeEnd(support::Pipe::kWrite);
  EXPECT_EQ(piecesOf<StdioInput>("/dev/fd/" + std::to_string(pipe.ends[support::Pipe::kRead])),
            pieces);
}

TEST(Input, StdioReportsAFailedOpenOrRead) {
  EXPECT_THROW(piecesOf<StdioInput>("absent.in"), std::runtime_error);
  EXPECT_THROW(piecesOf<StdioInput>("."), std::runtime_error);
}

}  // namespace
}  // namespace tempter::detail
