// tempter: Tempter of the Bone (HDU 1010, ZOJ 2110). This is the whole command in one C++11 file.
// If it is too large for your judge, submit src/submit/solution.cpp instead.
// Generated: read and edit the commented source, which starts at src/main.cpp.

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <fstream>
#include <initializer_list>
#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace tempter {

constexpr int kMaxSide = 10;

struct Cell {
  int row, col;
};

constexpr bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }
constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }

namespace detail {

constexpr int kStride = 11;

using Narrow = std::uint64_t;

struct Wide {
  Narrow low, high;
  explicit operator Narrow() const { return low; }
  explicit operator bool() const { return (low | high) != 0; }
};

inline Wide operator&(Wide a, Wide b) { return {a.low & b.low, a.high & b.high}; }
inline Wide operator|(Wide a, Wide b) { return {a.low | b.low, a.high | b.high}; }
inline Wide operator~(Wide a) { return {~a.low, ~a.high}; }
inline bool operator!=(Wide a, Wide b) { return a.low != b.low || a.high != b.high; }

inline Wide operator<<(Wide a, int n) { return {a.low << n, a.high << n | a.low >> (64 - n)}; }
inline Wide operator>>(Wide a, int n) { return {a.low >> n | a.high << (64 - n), a.high >> n}; }

inline Wide only(int cell) {
  const Narrow bit = Narrow{1} << (cell & 63);
  return cell < 64 ? Wide{bit, 0} : Wide{0, bit};
}

inline Wide sameColourAs(int cell) {
  const Narrow everyOtherCell = Narrow{0x5555555555555555} << (cell & 1);
  return {everyOtherCell, everyOtherCell};
}

inline int countCells(Narrow cells) {
  const Narrow twos = cells - (cells >> 1 & 0x5555555555555555);
  const Narrow fours = (twos & 0x3333333333333333) + (twos >> 2 & 0x3333333333333333);
  const Narrow bytes = (fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F;
  return static_cast<int>(bytes * 0x0101010101010101 >> 56);
}
inline int countCells(Wide cells) {
  return countCells(cells.low) + (cells.high ? countCells(cells.high) : 0);
}

inline int numberOf(Narrow cell) { return countCells(cell - 1); }
inline int numberOf(Wide cell) { return cell.low ? numberOf(cell.low) : 64 + numberOf(cell.high); }

inline Narrow firstOf(Narrow cells) { return cells & (~cells + 1); }
inline Wide firstOf(Wide cells) {
  return {firstOf(cells.low), cells.low ? 0 : firstOf(cells.high)};
}

template <class Board>
struct Touching {
  Board one, two, three, four;
};

template <class Board>
inline Touching<Board> touching(Board cells) {
  const Board left = cells >> 1, right = cells << 1, up = cells >> kStride, down = cells << kStride;
  const Board oneInRow = left | right, twoInRow = left & right;
  const Board oneInColumn = up | down, twoInColumn = up & down;
  return {oneInRow | oneInColumn,
          twoInRow | twoInColumn | (oneInRow & oneInColumn),
          (twoInRow & oneInColumn) | (twoInColumn & oneInRow),
          twoInRow & twoInColumn};
}

template <class Board>
inline Board neighboursOf(Board cells) {
  return touching(cells).one;
}

template <class Board>
inline Board spread(Board cells, Board floor) {
  return cells | (neighboursOf(cells) & floor);
}

using Route = std::vector<Cell>;

inline int numberOf(Cell cell) { return cell.row * kStride + cell.col; }
inline Cell cellOf(int number) { return {number / kStride, number % kStride}; }

constexpr int kUnplaced = -1;

struct Grid {
  int rows, cols;
  int start, door;
  Wide floor;
};

inline Grid allWalls(int rows, int cols) { return {rows, cols, kUnplaced, kUnplaced, {0, 0}}; }

inline bool isCellSymbol(int c) { return c == '.' || c == 'X' || c == 'S' || c == 'D'; }

inline bool placeSymbol(Grid& grid, Cell cell, int symbol) {
  if (symbol == '.') grid.floor = grid.floor | only(numberOf(cell));
  if (symbol == 'S' || symbol == 'D') {
    int& place = symbol == 'S' ? grid.start : grid.door;
    if (place != kUnplaced) return false;
    place = numberOf(cell);
  }
  return true;
}

inline bool fitsNarrow(const Grid& grid) {
  return (grid.floor | only(grid.start) | only(grid.door)).high == 0;
}

constexpr int kEnd = -1;
constexpr int kRawByte = 0x110000;

constexpr int kCtrlZ = 0x1A;
constexpr int kNoBreakSpace = 0xA0;
constexpr int kEmSpace = 0x2003;
constexpr int kEllipsis = 0x2026;
constexpr int kIdeographicSpace = 0x3000;
constexpr int kIdeographicStop = 0x3002;
constexpr int kByteOrderMark = 0xFEFF;
constexpr int kFullWidthOffset = 0xFEE0;

inline bool isDigit(int c) { return c >= '0' && c <= '9'; }
inline bool isLetter(int c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

inline bool joinsDigits(int c) {
  static const std::u32string signs = U"+-*/%^,.'_\u00D7\u00F7\u2212\u2019";
  return signs.find(static_cast<char32_t>(c)) != std::u32string::npos;
}

inline bool isFullWidth(int c) {
  return (c >= kFullWidthOffset + '!' && c <= kFullWidthOffset + '~') || c == kIdeographicStop;
}

inline bool isSpace(int c) {
  if (c < kNoBreakSpace) return c == ' ' || c == '\t' || c == '\v' || c == '\f';
  return c == kNoBreakSpace || (c >= 0x2000 && c <= 0x200B) || c == 0x202F ||
         c == kIdeographicSpace || c == kByteOrderMark;
}

inline char cellSymbol(int c) {
  if (c >= 'a') c -= 'a' - 'A';
  return isCellSymbol(c) ? static_cast<char>(c) : '\0';
}

struct Spelling {
  int character;
  std::size_t size;
};

template <class ByteAt>
Spelling decodeUtf8(ByteAt byteAt) {
  const int first = byteAt(0);
  if (first < 0x80) return {first, 1};
  const Spelling invalid{kRawByte + first, 1};
  if (first < 0xC2 || first > 0xF4) return invalid;

  const std::size_t size = 2U + (first >= 0xE0) + (first >= 0xF0);
  int c = first & (0x7F >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if ((byteAt(i) & 0xC0) != 0x80) return invalid;
    c = c << 6 | (byteAt(i) & 0x3F);
  }
  const bool isOverlong = (size == 3 && c < 0x800) || (size == 4 && c < 0x10000);
  const bool isSurrogate = c >= 0xD800 && c <= 0xDFFF;
  return isOverlong || isSurrogate || c >= kRawByte ? invalid : Spelling{c, size};
}

class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  virtual std::size_t read(char* to, std::size_t most) = 0;
};

class Decoder {
 public:
  explicit Decoder(ByteSource& source) : source_(source) {
    isBigEndian_ = byte(0) == 0xFE && byte(1) == 0xFF;
    isUtf16_ = isBigEndian_ || (byte(0) == 0xFF && byte(1) == 0xFE);
  }

  int peek() {
    const int atHand = *buffered() & 0xFF;
    current_ = atHand > 0 && atHand < 0x80 ? Spelling{atHand, 1} : decode();
    const int c = current_.character;
    if (c == '\n' || c == '\r') return '\n';
    if (isSpace(c) || c == kCtrlZ) return ' ';
    if (c != kEnd) line_ = lineEnds_ + 1;
    return c;
  }

  int exact() const { return current_.character; }
  std::size_t byteCount() const { return current_.size; }
  int byte(std::size_t ahead) {
    return next_ + ahead < end_ || refill(ahead) ? buffer_[next_ + ahead] & 0xFF : kEnd;
  }
  bool isUtf16() const { return isUtf16_; }

  int advance() {
    if (exact() == '\r' || (exact() == '\n' && !isAfterCr_)) ++lineEnds_;
    isAfterCr_ = exact() == '\r';
    next_ += current_.size;
    return peek();
  }

  long long line() const { return line_; }

  const char* buffered() const { return &buffer_[isUtf16_ ? end_ : next_]; }
  void await(const char* at) {
    if (*at == 0 && at == &buffer_[end_] && !isUtf16_ && end_ < kChunk) append();
  }
  void skipBuffered(const char* to, int lineEnds) {
    next_ = static_cast<std::size_t>(to - buffer_.data());
    lineEnds_ += lineEnds;
  }

 private:
  enum { kChunk = 1 << 16, kPadding = 32 };

  Spelling decode() {
    if (isUtf16_) return decodeUtf16();
    const Spelling utf8 = decodeUtf8([this](std::size_t ahead) { return byte(ahead); });
    return utf8.character < kRawByte ? utf8 : decodeLegacy(byte(0));
  }

  Spelling decodeLegacy(int first) {
    if (first == 0xA0) return {kNoBreakSpace, 1};
    if (first < 0xA1 || byte(1) < 0xA1) return {kRawByte + first, 1};
    if (first == 0xA3) return {kFullWidthOffset + byte(1) - 0x80, 2};
    const int pair = first << 8 | byte(1);
    if (pair == 0xA1A1) return {kEmSpace, 2};
    if (pair == 0xA1A3) return {kIdeographicStop, 2};
    return {pair == 0xA1AD ? kEllipsis : kRawByte + pair, 2};
  }

  Spelling decodeUtf16() {
    const int first = unit(0);
    if (first == kEnd) return {byte(0), 1};
    const bool isSurrogatePair = (first & 0xFC00) == 0xD800 && (unit(2) & 0xFC00) == 0xDC00;
    if (!isSurrogatePair) return {first, 2};
    return {0x10000 + ((first & 0x3FF) << 10 | (unit(2) & 0x3FF)), 4};
  }

  int unit(std::size_t ahead) {
    const int first = byte(ahead), second = byte(ahead + 1);
    if (second == kEnd) return kEnd;
    return isBigEndian_ ? first << 8 | second : second << 8 | first;
  }

  bool refill(std::size_t ahead) {
    end_ -= next_;
    std::memmove(buffer_.data(), &buffer_[next_], end_ + 1);
    next_ = 0;
    while (end_ <= ahead) {
      if (!append()) return false;
    }
    return true;
  }

  bool append() {
    if (hasEnded_) return false;
    const std::size_t size = source_.read(&buffer_[end_], kChunk - end_);
    end_ += size;
    buffer_[end_] = 0;
    hasEnded_ = size == 0;
    return !hasEnded_;
  }

  ByteSource& source_;
  std::vector<char> buffer_ = std::vector<char>(kChunk + kPadding);
  std::size_t next_ = 0, end_ = 0;
  Spelling current_{0, 0};
  long long lineEnds_ = 0, line_ = 1;
  bool isUtf16_ = false, isBigEndian_ = false, isAfterCr_ = false, hasEnded_ = false;
};

}

class Maze;

namespace detail {
inline Grid gridOf(const std::vector<std::string>& rows);
inline Maze mazeOf(const Grid& validGrid);
}

class Maze {
 public:
  explicit Maze(const std::vector<std::string>& rows) : grid_(detail::gridOf(rows)) {}

  int rows() const { return grid_.rows; }
  int cols() const { return grid_.cols; }
  Cell start() const { return detail::cellOf(grid_.start); }
  Cell door() const { return detail::cellOf(grid_.door); }

  char at(int row, int col) const { return at(Cell{row, col}); }
  char at(Cell cell) const {
    if (cell.row < 0 || cell.row >= rows() || cell.col < 0 || cell.col >= cols()) {
      throw std::out_of_range("the cell is outside the maze");
    }
    const int number = detail::numberOf(cell);
    if (number == grid_.start) return 'S';
    if (number == grid_.door) return 'D';
    return grid_.floor & detail::only(number) ? '.' : 'X';
  }

 private:
  friend class Solver;
  friend Maze detail::mazeOf(const detail::Grid& validGrid);

  explicit Maze(const detail::Grid& grid) : grid_(grid) {}

  detail::Grid grid_;
};

namespace detail {

inline std::string str(long long number) {
  return (number >= 10 ? str(number / 10) : "") + static_cast<char>('0' + number % 10);
}

[[noreturn]] inline void refuseCell(Cell cell, const std::string& fault) {
  throw std::invalid_argument("row " + str(cell.row + 1) + ", column " + str(cell.col + 1) + ": " +
                              fault);
}

inline Grid gridOf(const std::vector<std::string>& rows) {
  Grid grid = allWalls(0, 0);
  for (const std::string& row : rows) {
    Cell cell{grid.rows++, 0};
    for (const char symbol : row) {
      if (cell.row == kMaxSide || cell.col == kMaxSide) {
        refuseCell(cell, "a maze has at most " + str(kMaxSide) + " rows and columns");
      }
      if (cell.row > 0 && cell.col == grid.cols) refuseCell(cell, "the row is longer than row 1");
      if (!isCellSymbol(symbol)) refuseCell(cell, "expected S, D, X or .");
      if (!placeSymbol(grid, cell, symbol)) refuseCell(cell, std::string("a second ") + symbol);
      ++cell.col;
    }
    if (cell.col < grid.cols) refuseCell(cell, "the row is shorter than row 1");
    grid.cols = cell.col;
  }
  if (grid.start == kUnplaced) throw std::invalid_argument("the maze has no S");
  if (grid.door == kUnplaced) throw std::invalid_argument("the maze has no D");
  return grid;
}

inline Maze mazeOf(const Grid& validGrid) { return Maze(validGrid); }

inline std::string hex(int number, int leastDigits) {
  const bool hasMore = number >= 16 || leastDigits > 1;
  return (hasMore ? hex(number / 16, leastDigits - 1) : "") + "0123456789ABCDEF"[number % 16];
}

inline std::string counted(long long number, const std::string& noun) {
  return str(number) + ' ' + noun + (number == 1 ? "" : "s");
}

inline bool isBeyondAscii(int c) { return c >= 0x80 && c < kRawByte; }

inline std::string escape(int c) {
  if (c >= ' ' && c <= '~') return {static_cast<char>(c)};
  if (c > kRawByte + 0xFF)
    return escape(kRawByte + (c >> 8 & 0xFF)) + escape(kRawByte + (c & 0xFF));
  return isBeyondAscii(c) ? "<U+" + hex(c, 4) + '>' : "\\x" + hex(c & 0xFF, 2);
}

inline std::string quote(const std::string& name) {
  std::string text;
  for (std::size_t at = 0; at < name.size();) {
    const Spelling next = decodeUtf8([&](std::size_t ahead) { return name[at + ahead] & 0xFF; });
    const bool isReadable = isBeyondAscii(next.character) && next.character > kNoBreakSpace;
    text += isReadable ? name.substr(at, next.size) : escape(next.character);
    at += next.size;
  }
  return "'" + text + "'";
}

inline std::string describe(int c) {
  if (c == kEnd) return "the end of the input";
  if (isDigit(c)) return "a number";
  if (isFullWidth(c)) return "a full-width character (U+" + hex(c, 4) + ')';
  return isBeyondAscii(c) ? "U+" + hex(c, 4) : "'" + escape(c) + "'";
}

inline std::string expected(const std::string& what, int found) {
  return "expected " + what + ", found " + describe(found);
}

class Answers {
 public:
  enum Kind { kNo, kYes, kNeither, kNoneLeft };
  static bool isAnswer(Kind kind) { return kind == kNo || kind == kYes; }

  explicit Answers(ByteSource& source) : text_(source) {
    text_.peek();
    if (text_.exact() == kByteOrderMark) text_.advance();
  }

  Kind next() {
    while (text_.exact() != kEnd) {
      const bool isPadded = readLine();
      if ((isPadded || size_ == 0) && firstUntidyLine_ == 0) firstUntidyLine_ = line_;
      if (holds({'N', 'O'})) return kNo;
      if (holds({'Y', 'E', 'S'})) return kYes;
      if (size_ > 0) return kNeither;
    }
    return kNoneLeft;
  }

  long long line() const { return line_; }
  long long firstUntidyLine() const { return firstUntidyLine_; }

  std::string whyNeither() const {
    std::string text = "Line " + str(line_) + " of your output is neither YES nor NO: '";
    for (int i = 0; i < std::min(size_, int{kMostQuoted}); ++i) text += escape(kept_[i]);
    return text + (size_ > kMostQuoted ? "'...\n" : "'\n");
  }

 private:
  enum { kMostQuoted = 40 };

  bool readLine() {
    ++line_;
    size_ = 0;
    int stored = 0, spaces = 0, last = 0;
    for (; text_.exact() != '\n' && text_.exact() != kEnd && size_ <= kMostQuoted;
         text_.advance()) {
      last = text_.exact();
      const bool isVisible = last != '\r' && !isSpace(last);
      if (stored <= kMostQuoted && (isVisible || stored > 0)) kept_[stored++] = last;
      if (isVisible) size_ = stored;
      if (!isVisible && spaces < 2) ++spaces;
    }
    if (text_.exact() == '\n') text_.advance();
    return spaces > (last == '\r' ? 1 : 0);
  }

  bool holds(std::initializer_list<int> word) const {
    return size_ == static_cast<int>(word.size()) && std::equal(word.begin(), word.end(), kept_);
  }

  Decoder text_;
  int kept_[kMostQuoted + 1] = {}, size_ = 0;
  long long line_ = 0, firstUntidyLine_ = 0;
};

class Output {
 public:
  Output() { std::setvbuf(stdout, nullptr, _IONBF, 0); }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() { writeBuffer(); }

  void print(const std::string& text) { print(text.c_str()); }
  void print(const char* text) {
    for (; *text; ++text) {
      if (used_ == sizeof buffer_) flush();
      buffer_[used_++] = *text;
    }
  }

  void flush() {
    if (!writeBuffer()) throw std::runtime_error("cannot write the output");
  }

 private:
  bool writeBuffer() {
    const std::size_t size = used_;
    used_ = 0;
    return size == 0 || std::fwrite(buffer_, 1, size, stdout) == size;
  }

  char buffer_[8192];
  std::size_t used_ = 0;
};

}
}

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace tempter {
namespace detail {

[[noreturn]] inline void failToOpen(const std::string& path) {
  const std::string cause = std::strerror(errno);
  throw std::runtime_error("cannot open " + quote(path) + ": " + cause);
}

[[noreturn]] inline void failToRead(const std::string& path) {
  throw std::runtime_error("cannot read " + (path == "-" ? "standard input" : quote(path)));
}

inline void makeStandardInputBinary() {
#ifdef _WIN32
  _setmode(0, _O_BINARY);
#endif
}

#ifdef _WIN32
constexpr bool kSeeksStandardInput = false;
#else
constexpr bool kSeeksStandardInput = true;
#endif

inline bool maySeek(const std::string& path) { return path != "-" || kSeeksStandardInput; }

inline void requireOpenStandardInput() {
  if (kSeeksStandardInput && std::ftell(stdin) < 0 && errno == EBADF) failToRead("-");
}

class StreamInput : public ByteSource {
 public:
  StreamInput(const std::string& path, Output& output)
      : path_(path), output_(output), in_(path == "-" ? std::cin : file_) {
    std::ios::sync_with_stdio(false);
    if (path != "-") file_.open(path, std::ios::binary);
    if (!in_) failToOpen(path);
    const std::streamoff start = maySeek(path) ? std::streamoff(in_.tellg()) : -1;
    if (start >= 0) {
      isStored_ = in_.rdbuf()->pubseekoff(0, std::ios::end) > start;
      in_.rdbuf()->pubseekpos(start);
    }
  }

  std::size_t read(char* to, std::size_t most) override {
    output_.flush();
    if (isStored_) {
      in_.read(to, static_cast<std::streamsize>(most));
    } else if (in_.peek() != EOF) {
      in_.readsome(to, static_cast<std::streamsize>(most));
    }
    if (in_.bad()) failToRead(path_);
    return static_cast<std::size_t>(in_.gcount());
  }

 private:
  const std::string path_;
  Output& output_;
  std::ifstream file_;
  std::istream& in_;
  bool isStored_ = false;
};

class StdioInput : public ByteSource {
 public:
  StdioInput(const std::string& path, Output& output)
      : path_(path), output_(output), file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb")) {
    if (!file_) failToOpen(path);
    const long start = maySeek(path) ? std::ftell(file_) : -1;
    if (start >= 0 && std::fseek(file_, 0, SEEK_END) == 0) {
      isStored_ = std::ftell(file_) > start;
      std::fseek(file_, start, SEEK_SET);
    }
  }

  ~StdioInput() override {
    if (file_ != stdin) std::fclose(file_);
  }

  std::size_t read(char* to, std::size_t most) override {
    output_.flush();
    const std::size_t size = isStored_ ? std::fread(to, 1, most, file_) : readLine(to, most);
    if (size == 0 && std::ferror(file_)) failToRead(path_);
    return size;
  }

 private:
  std::size_t readLine(char* to, std::size_t most) {
    bool isInNumbers = last_ == '\n';
    std::size_t size = 0;
    while (size < most && (last_ = std::getc(file_)) != EOF) {
      to[size++] = static_cast<char>(last_);
      isInNumbers = isInNumbers && (isDigit(last_) || last_ == ' ');
      if (!isInNumbers && !isCellSymbol(last_)) break;
    }
    return size;
  }

  const std::string path_;
  Output& output_;
  std::FILE* const file_;
  int last_ = '\n';
  bool isStored_ = false;
};

#ifdef __GLIBCXX__
using Input = StreamInput;
#else
using Input = StdioInput;
#endif

struct UsageError : std::runtime_error {
  explicit UsageError(const std::string& cause) : std::runtime_error(cause + "; try --help") {}
};

constexpr char kHelp[] =
    "Usage: tempter [OPTION] [FILE]\n"
    "Reads cases (N M T, then N rows of S D X .) from FILE or standard input until 0 0 0.\n"
    "Prints YES if S leads to D in exactly T steps with no cell entered twice, else NO.\n\n"
    "  --explain [FILE]                   show a route or a reason, and every possible T\n"
    "  --check INPUT [OUTPUT [EXPECTED]]  judge your program's OUTPUT for INPUT\n"
    "  --help                             show this text\n"
    "  --version                          show the version\n";

struct Options {
  std::string flag;
  std::vector<std::string> files;

  std::string file(std::size_t index) const { return index < files.size() ? files[index] : "-"; }
};

inline Options parseOptions(int argc, char** argv) {
  Options options;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--help" || word == "--version") return {word, {}};
    const bool isFlag = word == "--explain" || word == "--check";
    const bool isFile = word == "-" || word[0] != '-';
    const std::size_t mostFiles = options.flag == "--check" ? 3 : 1;
    if (isFlag && (options.flag.empty() || options.flag == word)) {
      options.flag = word;
    } else if (isFile && options.files.size() < mostFiles) {
      options.files.push_back(word);
    } else {
      throw UsageError("unexpected argument " + quote(word));
    }
  }
  return options;
}

class FastPath {
 public:
  FastPath() {
    std::fill_n(laneBit_, 256, 1U << kOtherLane);
    laneBit_[int{'X'}] = 0;
    laneBit_[int{'.'}] = 1U << kFloorLane;
    laneBit_[int{'S'}] = 1U << kStartLane;
    laneBit_[int{'D'}] = 1U << kDoorLane;
  }

  bool read(Decoder& text, Grid& grid, long long& steps) const {
    const char* at = text.buffered();
    int lineEnds = 0;
    for (; const char* line = nextLine(text, at); at = line) ++lineEnds;
    if (!isSideAndSpace(at) || !isSideAndSpace(at + 2) || !isDigit(at[4])) return false;
    const int rows = at[0] - '0', cols = at[2] - '0';
    steps = isDigit(at[5]) ? (at[4] - '0') * 10 + (at[5] - '0') : at[4] - '0';
    at += isDigit(at[5]) ? 6 : 5;

    const Narrow inRow = (1U << cols) - 1;
    Narrow floor = 0, start = 0, door = 0;
    for (int row = 0; row < rows; ++row) {
      at = nextLine(text, at);
      if (!at) return false;
      const Narrow lanes = lanesOf(at);
      if (lanes >> kOtherLane & inRow) return false;
      floor |= (lanes >> kFloorLane & inRow) << row * kStride;
      start |= (lanes >> kStartLane & inRow) << row * kStride;
      door |= (lanes >> kDoorLane & inRow) << row * kStride;
      at += cols;
    }
    if ((*at != '\n' && *at != '\r') || !isOneCell(start) || !isOneCell(door)) return false;
    grid = {rows, cols, numberOf(start), numberOf(door), {floor, 0}};
    text.skipBuffered(at, lineEnds + rows);
    return true;
  }

 private:
  enum Lane { kFloorLane = 0, kStartLane = 8, kDoorLane = 16, kOtherLane = 24 };

  std::uint32_t lanesOf(const char* row) const {
    const auto bit = [&](int col) { return laneBit_[row[col] & 0xFF] << col; };
    return bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5);
  }

  static const char* nextLine(Decoder& text, const char* at) {
    if (*at == '\r') text.await(++at);
    if (*at != '\n') return nullptr;
    text.await(++at);
    return at;
  }

  static bool isSideAndSpace(const char* at) {
    return at[0] >= '1' && at[0] <= '6' && at[1] == ' ';
  }
  static bool isOneCell(Narrow cells) { return cells && cells == firstOf(cells); }

  std::uint32_t laneBit_[256];
};

class HiddenCase {
 public:
  bool isFound() const { return hasStart_ && hasDoor_; }

  void restart() {
    if (!isFound()) *this = HiddenCase();
  }

  void add(int byte) {
    if (byte == 0 || isFound()) return;
    if (numbers_ < 3) {
      addToNumbers(byte);
    } else {
      addToMaze(byte);
    }
  }

 private:
  void addToNumbers(int byte) {
    if (!isDigit(byte)) {
      isInNumber_ = false;
      if (!isFiller(byte)) numbers_ = 0;
    } else if (!isInNumber_ && (byte != '0' || numbers_ == 2)) {
      isInNumber_ = true;
      ++numbers_;
    }
  }

  void addToMaze(int byte) {
    if (byte == '\n' || byte == '\r') isInRemark_ = false;
    if (isInRemark_ || isDigit(byte) || isFiller(byte)) return;
    const char symbol = cellSymbol(byte);
    isInRemark_ = !symbol;
    hasStart_ = symbol && (hasStart_ || symbol == 'S');
    hasDoor_ = symbol && (hasDoor_ || symbol == 'D');
  }

  static bool isFiller(int byte) {
    return byte <= ' ' || byte >= 0x80 || byte == '&' || byte == '/';
  }

  int numbers_ = 0;
  bool isInNumber_ = false, isInRemark_ = false, hasStart_ = false, hasDoor_ = false;
};

class EncodingWatch {
 public:
  explicit EncodingWatch(Decoder& text) : text_(text) {}

  int skip() {
    if (isAtSignOfUtf16()) hasSeenSign_ = true;
    if (hasSeenSign_ || text_.isUtf16()) searchForHiddenCase();
    return text_.advance();
  }

  bool mayBeMisread() const {
    return hasSeenSign_ || (text_.isUtf16() && (text_.exact() >= 0x80 || text_.byteCount() == 1));
  }

  bool hidesCase() const { return hiddenCase_.isFound(); }
  bool doubtsEncoding() const { return hidesCase() || hasSeenSign_ || isAtSignOfUtf16(); }

 private:
  bool isAtSignOfUtf16() const {
    const int c = text_.exact();
    return c == 0 || c == kRawByte + 0xFFFE || c == kRawByte + 0xFEFF;
  }

  void searchForHiddenCase() {
    if (mayBeMisread() && text_.exact() != 0) {
      for (std::size_t i = 0; i < text_.byteCount(); ++i) hiddenCase_.add(text_.byte(i));
    } else if (text_.exact() == 0 || text_.exact() > ' ') {
      hiddenCase_.add(' ');
    } else {
      hiddenCase_.restart();
    }
  }

  Decoder& text_;
  HiddenCase hiddenCase_;
  bool hasSeenSign_ = false;
};

class Line {
 public:
  Line(Decoder& text, EncodingWatch& watch) {
    for (int c = text.peek(); c != '\n' && c != kEnd; c = watch.skip()) {
      if (isBlank() && isDigit(c)) break;
      if (text.exact() >= 0x2000 && text.exact() <= 0x202F) hasTypography_ = true;
      add(c);
    }
  }

  bool isBlank() const { return visible_ == 0; }
  bool beginsWithNumber() const { return beginsWithDigit_ || leadingSign_ == '-'; }
  bool beginsWithSignAndDigit() const { return joinsDigits(leadingSign_); }
  bool hasEllipsis() const { return hasEllipsis_; }
  bool hasNul() const { return hasNul_; }
  bool isRow() const { return cells_ > 0 && numbers_ == 0 && !hasWords_; }
  long long cells() const { return cells_; }
  long long numbers() const { return numbers_; }
  int firstFullWidth() const { return firstFullWidth_; }

  std::string fault(bool isAfterFirstCase) const {
    if (beginsWithNumber() && first_ == '-') return "N is negative";
    if (beginsWithNumber()) return expected("N", first_);
    if (numbers_ >= 3) {
      return "the line has text before three numbers; if they are N M T, start a new line with "
             "them, and if not, delete the line";
    }
    if (isRow()) return "expected N, found a maze row";
    if (isAfterFirstCase && hasDot_) return "expected N, found a mistyped row or a note with a dot";
    return "";
  }

  bool isTitle() const { return !hasAsciiDigit_ && !isPlainRow(); }
  bool isPlainRow() const { return isRow() && !hasTypography_ && !firstFullWidth_; }

  bool isLikeACase() const { return hasStartOrDoor_ && !hasWords_; }

 private:
  void add(int c) {
    if (isBlank() && c != ' ') first_ = c;
    if (c == 0) hasNul_ = true;
    if (isDigit(c)) hasAsciiDigit_ = true;
    if (isFullWidth(c) && !firstFullWidth_) firstFullWidth_ = c;
    if (isFullWidth(c)) c = c == kIdeographicStop ? 'X' : c - kFullWidthOffset;

    if (isDigit(c)) {
      addDigit();
    } else if (c == kEllipsis) {
      cells_ += 3;
      hasDot_ = hasEllipsis_ = true;
    } else if (const char symbol = cellSymbol(c)) {
      ++cells_;
      if (symbol == '.') hasDot_ = true;
      if (symbol == 'S' || symbol == 'D') hasStartOrDoor_ = true;
    } else if (c != ' ') {
      hasWords_ = true;
    }
    if (c != ' ') ++visible_;
    previous_ = c;
  }

  void addDigit() {
    if (isBlank()) beginsWithDigit_ = true;
    if (visible_ == 1) leadingSign_ = previous_;
    if (!isDigit(previous_)) ++numbers_;
  }

  int first_ = kEnd, previous_ = ' ', firstFullWidth_ = 0;
  int leadingSign_ = 0;
  long long visible_ = 0, numbers_ = 0, cells_ = 0;
  bool beginsWithDigit_ = false, hasAsciiDigit_ = false, hasDot_ = false, hasStartOrDoor_ = false;
  bool hasEllipsis_ = false, hasNul_ = false;
  bool hasWords_ = false;
  bool hasTypography_ = false;
};

class SkippedLines {
 public:
  void add(long long line) {
    if (++count_ <= kMostListed) listed_ += (count_ == 1 ? "" : ", ") + str(line);
  }

  std::string report() const {
    if (count_ == 0) return "";
    return (count_ == 1 ? "skipped as notes: line " : "skipped as notes: lines ") + listed_ +
           (count_ > kMostListed ? " and " + str(count_ - kMostListed) + " more" : "");
  }

 private:
  enum { kMostListed = 10 };

  long long count_ = 0;
  std::string listed_;
};

constexpr long long kHugeSteps = 100000000000000000;

constexpr char kStepsHint[] = "; T is one plain number, and a remark after it begins with //";

constexpr char kEncodingHint[] =
    "; is the file in two encodings, or in an unsupported one? Save the whole file as UTF-8, and "
    "retype any lines that look wrong";

struct Case {
  long long number;
  Maze maze;
  long long steps;
};

class Reader {
 public:
  Reader(ByteSource& source, SkippedLines& skipped) : text_(source), skipped_(skipped) {}

  bool next() {
    ++number_;
    if (fastPath_.read(text_, grid_, steps_)) return true;
    ++generalReads_;
    return readCase();
  }

  Case current() const { return {number_, mazeOf(grid_), steps_}; }

  long long generalReads() const { return generalReads_; }

 private:
  enum { kMostCellsCounted = 1000, kMostLookAhead = 1000 };

  bool readCase() {
    if (number_ == 1) {
      skipTitles();
    } else {
      skipNotes();
      if (text_.peek() == kEnd) return false;
    }
    const long long firstLine = text_.line();
    const int rows = readSide("N"), cols = readSide("M");
    steps_ = readNumber("T");
    lineOfSteps_ = text_.line();
    if (rows == 0 && cols == 0 && steps_ == 0) return false;
    if (rows == 0 || cols == 0) {
      fail(std::string(rows ? "M" : "N") + " is 0, but only 0 0 0 ends the input", firstLine);
    }
    skipRemark();
    grid_ = allWalls(rows, cols);
    readRows();
    if (grid_.start == kUnplaced) fail("the maze has no S", firstLine);
    if (grid_.door == kUnplaced) fail("the maze has no D", firstLine);
    return true;
  }

  void skipNotes() {
    for (;; watch_.skip()) {
      skipNote(readLine(), true);
      if (text_.peek() != '\n') return;
    }
  }

  void skipTitles() {
    long long fullWidthNumbers = 0, fullWidthLine = 0;
    int fullWidth = 0;
    for (;; watch_.skip()) {
      const Line line = readLine();
      if (line.firstFullWidth() && line.numbers() > 0) {
        fullWidthNumbers += line.numbers();
        fullWidthLine = text_.line();
        fullWidth = line.firstFullWidth();
      }
      if (fullWidthNumbers >= 3 && (line.isLikeACase() || line.isPlainRow())) {
        fail(expected("N", fullWidth), fullWidthLine);
      }
      skipNote(line, false);
      if (text_.peek() != '\n') return;
    }
  }

  Line readLine() {
    const Line line(text_, watch_);
    if (watch_.hidesCase()) fail("the line seems to hold a case that cannot be read");
    return line;
  }

  void skipNote(const Line& line, bool isAfterFirstCase) {
    if (line.isBlank()) return;
    const std::string fault = line.fault(isAfterFirstCase);
    if (!fault.empty() && (isAfterFirstCase || !line.isTitle())) {
      fail(line.hasNul() ? expected("N", 0) : fault);
    }
    skipped_.add(text_.line());
  }

  void skipRemark() {
    int c = text_.peek();
    if (isLetter(c)) return;
    const bool touchesSteps = c != ' ';
    while (c == ' ') c = text_.advance();
    if (c == '\n' || c == kEnd || c == kEllipsis || cellSymbol(c) || isDigit(c)) return;
    const Line remark = readLine();
    if (touchesSteps && remark.beginsWithSignAndDigit()) {
      fail("T runs on into " + describe(c) + " and a digit" + kStepsHint);
    }
    if (remark.beginsWithNumber()) badCell(0, c);
    skipped_.add(text_.line());
  }

  int readSide(const char* name) {
    const long long side = readNumber(name);
    if (side > kMaxSide) fail(name + (" is above the limit of " + str(kMaxSide)));
    return static_cast<int>(side);
  }

  long long readNumber(const char* name) {
    int c = skipSpace();
    if (c == '-' && isDigit(text_.advance())) fail(name + std::string(" is negative"));
    if (!isDigit(c)) fail(expected(name, c));
    long long value = 0;
    for (; isDigit(c); c = text_.advance()) {
      const int digit = c - '0';
      value = std::min(value * 10 + digit, kHugeSteps + digit % 2);
    }
    return value;
  }

  void readRows() {
    latestEllipsisRow_ = -1;
    bool isSpaced = false;
    for (int row = 0; row < grid_.rows; ++row) {
      const long long previousLine = text_.line();
      skipSpace();
      isSpaced = readRow(row, isSpaced && text_.line() == previousLine);
    }
    if (isSpaced) {
      const Line rest = readLine();
      if (rest.hasEllipsis()) latestEllipsisRow_ = grid_.rows - 1;
      if (rest.isRow()) wrongLength(grid_.rows - 1, grid_.cols + rest.cells());
      skipNote(rest, true);
    }
  }

  bool readRow(int row, bool followsSpacedRow) {
    int c = text_.peek(), cells = 0;
    bool isSpaced = false;
    for (; cells < kMostCellsCounted; c = text_.advance()) {
      if (const char symbol = cellSymbol(c)) {
        place({row, cells++}, symbol);
      } else if (c == kEllipsis) {
        latestEllipsisRow_ = row;
        for (int dot = 0; dot < 3; ++dot) place({row, cells++}, '.');
      } else if (c == ' ' && cells < grid_.cols) {
        isSpaced = true;
      } else {
        break;
      }
    }
    if (cells == grid_.cols && (c == ' ' || c == '\n' || c == kEnd || isDigit(c))) return isSpaced;
    if (cells <= grid_.cols && c != '\n') badCell(row, c);
    if (cells < grid_.cols && followsSpacedRow) wrongLength(row - 1, grid_.cols + cells);
    wrongLength(row, cells);
  }

  void place(Cell cell, char symbol) {
    if (cell.col < grid_.cols && !placeSymbol(grid_, cell, symbol)) {
      fail(std::string("a second ") + symbol);
    }
  }

  int skipSpace() {
    int c = text_.peek();
    while (c == ' ' || c == '\n') c = text_.advance();
    return c;
  }

  [[noreturn]] void wrongLength(int row, long long cells) {
    fail("row " + str(row + 1) + " has " + (cells >= kMostCellsCounted ? "at least " : "") +
         counted(cells, "cell") + ", expected " + str(grid_.cols) +
         (latestEllipsisRow_ >= row ? "; its ellipsis (U+2026) counts as three dots" : ""));
  }

  [[noreturn]] void badCell(int row, int found) {
    const bool isBesideSteps = found != kEnd && text_.line() == lineOfSteps_;
    fail(expected("S, D, X or . in row " + str(row + 1), found) +
         (isBesideSteps ? kStepsHint : ""));
  }

  [[noreturn]] void fail(const std::string& cause) { fail(cause, text_.line()); }
  [[noreturn]] void fail(const std::string& cause, long long line) {
    for (int ahead = 0; ahead < kMostLookAhead && text_.peek() != kEnd; ++ahead) {
      if (!watch_.mayBeMisread() || watch_.doubtsEncoding()) break;
      watch_.skip();
    }
    throw std::runtime_error("line " + str(line) + " (case " + str(number_) + "): " + cause +
                             (watch_.doubtsEncoding() ? kEncodingHint : ""));
  }

  Decoder text_;
  EncodingWatch watch_{text_};
  SkippedLines& skipped_;
  FastPath fastPath_;
  Grid grid_{};
  int latestEllipsisRow_ = -1;
  long long number_ = 0, steps_ = 0, lineOfSteps_ = 0, generalReads_ = 0;
};

enum Plug : unsigned { kNoPlug, kOpens, kCloses, kTied };

struct Frontier {
  std::uint32_t plugs;
  int surplus;
  std::uint64_t pairCounts;
};

struct Site {
  int shift;
  int colour;
  bool isStartOrDoor, isPastStartAndDoor, canGoDown, canGoRight;
};

inline unsigned plugAt(std::uint32_t plugs, int shift) { return plugs >> shift & 3; }

inline int matchingBracket(std::uint32_t plugs, int shift, unsigned bracket) {
  for (int depth = 1; depth > 0;) {
    shift += bracket == kOpens ? 2 : -2;
    const unsigned plug = plugAt(plugs, shift);
    if (plug == kOpens || plug == kCloses) depth += plug == bracket ? 1 : -1;
  }
  return shift;
}

inline bool join(std::uint32_t& plugs, int shift, unsigned left, unsigned up) {
  if (left == kOpens && up == kCloses) return false;
  if (left == kCloses && up == kOpens) return true;
  if (left == kTied && up == kTied) return plugs == 0;
  const bool followsUp = left == kTied || (left == kOpens && up == kOpens);
  const int farEnd = matchingBracket(plugs, shift, followsUp ? up : left);
  plugs = (plugs & ~(3U << farEnd)) | (followsUp ? left : up) << farEnd;
  return true;
}

inline bool skip(Frontier& state, int colour) {
  if (state.surplus * colour <= 0) state.pairCounts >>= 1;
  state.surplus -= colour;
  return state.pairCounts != 0;
}

template <class Visit>
inline void forEachSuccessor(Frontier state, Site site, Visit visit) {
  unsigned left = plugAt(state.plugs, site.shift), up = plugAt(state.plugs, site.shift + 2);
  state.plugs &= ~(15U << site.shift);
  if (site.isStartOrDoor) {
    if (left && up) return;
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

inline int manhattanDistance(const Grid& grid) {
  const Cell start = cellOf(grid.start), door = cellOf(grid.door);
  return std::abs(start.row - door.row) + std::abs(start.col - door.col);
}

inline bool hasTooFewOpenCells(const Grid& grid, long long steps) {
  return steps > countCells(grid.floor) + 1;
}

inline bool isBelowManhattanDistance(const Grid& grid, long long steps) {
  return steps < manhattanDistance(grid);
}

inline bool hasWrongParity(const Grid& grid, long long steps) {
  return (steps - manhattanDistance(grid)) % 2 != 0;
}

template <class Board>
class TrueDistance {
 public:
  TrueDistance(Board floor, Board door) {
    within_[0] = door;
    do {
      within_[farthest_ + 1] = spread(within_[farthest_], floor);
      ++farthest_;
    } while (within_[farthest_] != within_[farthest_ - 1]);
  }

  Board nearEnough(Board cells, int steps) const {
    return cells & within_[std::min(steps, farthest_)];
  }

 private:
  int farthest_ = 0;
  Board within_[kMaxSide * kMaxSide];
};

template <class Board>
inline Board withoutDeadEnds(Board floor, Board head, Board door) {
  return floor & touching(floor | head | door).two;
}

template <class Board>
inline bool isDoorSealed(Board floor, Board door) {
  return !(neighboursOf(door) & floor);
}

template <class Board>
inline Board floodFill(Board floor, Board door) {
  Board flood = door;
  for (Board before{}; flood != before;) {
    before = flood;
    flood = spread(spread(flood, floor), floor);
  }
  return flood & floor;
}

template <class Board>
inline Board usableFloor(Board floor, Board head, Board door) {
  return floodFill(withoutDeadEnds(withoutDeadEnds(floor, head, door), head, door), door);
}

struct SpareCells {
  int likeDoor, unlikeDoor;
  int pairs() const { return std::min(likeDoor, unlikeDoor); }
};

template <class Board>
inline SpareCells spareCells(Board floor, Board doorColour, int steps) {
  return {countCells(floor & doorColour) - (steps - 1) / 2,
          countCells(floor & ~doorColour) - steps / 2};
}

inline bool lacksAColour(SpareCells spare) { return spare.pairs() < 0; }

class Sweep {
 public:
  Sweep(const Grid& grid, int steps) : grid_(grid) {
    grid_.floor = usableFloor(grid.floor, only(grid.start), only(grid.door));
    const SpareCells spare = spareCells(grid_.floor, sameColourAs(grid.door), steps);
    if (lacksAColour(spare)) return;
    states_.reserve(256);
    next_.reserve(256);
    states_.push_back({0, spare.likeDoor - spare.unlikeDoor, std::uint64_t{1} << spare.pairs()});
  }

  std::uint64_t run() {
    for (int row = 0; row < grid_.rows; ++row) crossRow(row);
    return lengths();
  }

  void crossRow(int row) {
    for (int col = 0; col < grid_.cols; ++col) {
      if (isOpen({row, col})) cross(siteAt({row, col}));
    }
    for (Frontier& state : states_) state = inNextRow(state);
  }

  std::uint64_t lengths() const { return states_.empty() ? 0 : states_[0].pairCounts; }

  const Grid& grid() const { return grid_; }
  const std::vector<Frontier>& states() const { return states_; }
  long statesVisited() const { return visited_; }

  bool isOpen(Cell cell) const {
    const int number = numberOf(cell);
    return number == grid_.start || number == grid_.door || bool(grid_.floor & only(number));
  }

  Site siteAt(Cell cell) const {
    const int number = numberOf(cell);
    return {2 * cell.col,
            only(number) & sameColourAs(grid_.door) ? 1 : -1,
            number == grid_.start || number == grid_.door,
            number > std::max(grid_.start, grid_.door),
            isOpen({cell.row + 1, cell.col}),
            isOpen({cell.row, cell.col + 1})};
  }

  static Frontier inNextRow(Frontier state) {
    state.plugs <<= 2;
    return state;
  }

 private:
  void cross(const Site site) {
    std::size_t slots = 16;
    while (slots < 8 * states_.size()) slots *= 2;
    slots_.assign(slots, 0);
    next_.clear();
    for (const Frontier& state : states_) {
      forEachSuccessor(state, site, [this](Frontier successor) { add(successor); });
    }
    visited_ += static_cast<long>(states_.size());
    states_.swap(next_);
  }

  void add(Frontier state) {
    for (std::size_t hash = state.plugs * 0x9E3779B1U >> 13;; ++hash) {
      std::uint16_t& slot = slots_[hash & (slots_.size() - 1)];
      if (slot == 0) {
        next_.push_back(state);
        slot = static_cast<std::uint16_t>(next_.size());
        return;
      }
      if (next_[slot - 1U].plugs == state.plugs) {
        next_[slot - 1U].pairCounts |= state.pairCounts;
        return;
      }
    }
  }

  Grid grid_;
  std::vector<Frontier> states_, next_;
  std::vector<std::uint16_t> slots_;
  long visited_ = 0;
};

struct Links {
  Wide down, right;
};

inline bool leadsTo(const Sweep& sweep, int row, Frontier state, Frontier below, Links& links) {
  Links tried = links;
  for (Cell cell{row, 0}; cell.col < sweep.grid().cols; ++cell.col) {
    if (!sweep.isOpen(cell)) continue;
    const Site site = sweep.siteAt(cell);
    const bool goesDown = plugAt(below.plugs, site.shift + 2) != kNoPlug;
    bool fits = false;
    forEachSuccessor(state, site, [&](Frontier next) {
      if ((plugAt(next.plugs, site.shift) != kNoPlug) != goesDown) return;
      state = next;
      fits = true;
    });
    if (!fits) return false;
    if (goesDown) tried.down = tried.down | only(numberOf(cell));
    if (plugAt(state.plugs, site.shift + 2)) tried.right = tried.right | only(numberOf(cell));
  }
  state = Sweep::inNextRow(state);
  if (state.plugs != below.plugs || !(state.pairCounts & below.pairCounts)) return false;
  links = tried;
  return true;
}

inline Frontier stepBack(const Sweep& sweep, int row, const std::vector<Frontier>& above,
                         Frontier below, Links& links) {
  auto state = above.begin();
  while (!leadsTo(sweep, row, *state, below, links)) ++state;
  Frontier narrowed{state->plugs, state->surplus, 1};
  while (!leadsTo(sweep, row, narrowed, below, links)) narrowed.pairCounts <<= 1;
  return narrowed;
}

inline Route follow(Links links, int start, int door) {
  Route route{cellOf(start)};
  Wide visited = only(start);
  for (Wide head = visited; head != only(door); visited = visited | head) {
    const Wide linked = (head & links.down) << kStride | (head >> kStride & links.down) |
                        (head & links.right) << 1 | (head >> 1 & links.right);
    head = linked & ~visited;
    route.push_back(cellOf(numberOf(head)));
  }
  return route;
}

inline Route retrace(Sweep& sweep) {
  const Grid& grid = sweep.grid();
  std::vector<std::vector<Frontier>> rowTops;
  for (int row = 0; row < grid.rows; ++row) {
    rowTops.push_back(sweep.states());
    sweep.crossRow(row);
  }
  if (!(sweep.lengths() & 1)) return {};

  Links links{};
  Frontier below{0, 0, 1};
  for (int row = grid.rows - 1; row >= 0; --row) {
    below = stepBack(sweep, row, rowTops.back(), below, links);
    rowTops.pop_back();
  }
  return follow(links, grid.start, grid.door);
}

enum class Verdict { kNo, kYes, kOutOfBudget };

template <class Board>
class Search {
 public:
  Search(const Grid& grid, int budget)
      : start_(only(grid.start)),
        door_(only(grid.door)),
        doorColour_(sameColourAs(grid.door)),
        floor_(grid.floor),
        distance_(floor_, door_),
        budget_(budget) {}

  Verdict run(int steps) { return walk(start_, floor_, steps, true); }

  int nodes() const { return nodes_; }

  Route route(int steps) const {
    Route cells;
    for (; steps > 0; --steps) cells.push_back(cellOf(numberOf(trail_[steps])));
    cells.push_back(cellOf(numberOf(door_)));
    return cells;
  }

 private:
  Verdict walk(Board head, Board floor, int steps, bool isThorough) {
    trail_[steps] = head;
    if (steps == 1) return neighboursOf(head) & door_ ? Verdict::kYes : Verdict::kNo;
    if (nodes_ == budget_) return Verdict::kOutOfBudget;
    ++nodes_;

    if (isThorough) {
      floor = usableFloor(floor, head, door_);
      if (lacksAColour(spareCells(floor, doorColour_, steps))) return Verdict::kNo;
    }
    const Touching<Board> exits = touching(floor | head | door_);
    floor = withoutDeadEnds(floor, head, door_);
    if (isDoorSealed(floor, door_)) return Verdict::kNo;

    bool hasFailed = false;
    Board moves = distance_.nearEnough(neighboursOf(head) & floor, steps - 1);
    while (moves) {
      const Board next = bestMove(moves, floor, exits);
      const Verdict verdict = walk(next, floor & ~next, steps - 1, hasFailed);
      if (verdict != Verdict::kNo) return verdict;
      hasFailed = true;
      moves = moves & ~next;
    }
    return Verdict::kNo;
  }

  static Board bestMove(Board moves, Board floor, Touching<Board> exits) {
    moves = prefer(moves, ~exits.four);
    moves = prefer(moves, ~exits.three);
    moves = prefer(moves, neighboursOf(floor & ~exits.three));
    return firstOf(moves);
  }

  static Board prefer(Board moves, Board wanted) { return moves & wanted ? moves & wanted : moves; }

  const Board start_, door_, doorColour_, floor_;
  const TrueDistance<Board> distance_;
  const int budget_;
  int nodes_ = 0;
  Board trail_[kMaxSide * kMaxSide + 1];
};

struct View {
  int quarterTurns;
  bool isBackwards;
};

inline View viewFor(int attempt) {
  const int quarterTurns[] = {0, 2, 1, 3};
  return {quarterTurns[attempt / 2 % 4], attempt % 2 == 1};
}

inline Cell turned(Cell cell, const Grid& grid, int quarterTurns) {
  const int fromBottom = grid.rows - 1 - cell.row, fromRight = grid.cols - 1 - cell.col;
  if (quarterTurns == 1) return {cell.col, fromBottom};
  if (quarterTurns == 2) return {fromBottom, fromRight};
  if (quarterTurns == 3) return {fromRight, cell.row};
  return cell;
}

inline int turned(int cell, const Grid& grid, int quarterTurns) {
  return numberOf(turned(cellOf(cell), grid, quarterTurns));
}

inline Grid seenIn(View view, const Grid& grid) {
  Grid seen = grid;
  if (view.quarterTurns != 0) {
    if (view.quarterTurns % 2 == 1) std::swap(seen.rows, seen.cols);
    seen.start = turned(grid.start, grid, view.quarterTurns);
    seen.door = turned(grid.door, grid, view.quarterTurns);
    seen.floor = Wide{0, 0};
    for (Wide rest = grid.floor; rest; rest = rest & ~firstOf(rest)) {
      seen.floor = seen.floor | only(turned(numberOf(firstOf(rest)), grid, view.quarterTurns));
    }
  }
  if (view.isBackwards) std::swap(seen.start, seen.door);
  return seen;
}

inline void undo(View view, const Grid& seen, Route& route) {
  for (Cell& cell : route) cell = turned(cell, seen, (4 - view.quarterTurns) % 4);
  if (view.isBackwards) std::reverse(route.begin(), route.end());
}

inline View bestViewForSweep(const Grid& grid) {
  const auto cost = [&](int turns) {
    const int firstEnd = std::min(turned(grid.start, grid, turns), turned(grid.door, grid, turns));
    return std::make_pair(turns % 2 == 1 ? grid.rows : grid.cols, -firstEnd);
  };
  int best = 0;
  for (int turns = 1; turns < 4; ++turns) {
    if (cost(turns) < cost(best)) best = turns;
  }
  return {best, false};
}

struct Work {
  long narrowNodes = 0, wideNodes = 0, states = 0;
};

struct Effort {
  int attempts, nodesEach;
};

inline Effort effortFor(const Grid& grid) {
  return grid.rows * grid.cols <= 36 ? Effort{2, 72} : Effort{8, 256};
}

template <class Board>
Verdict search(const Grid& grid, int steps, int budget, long& nodes, Route* route) {
  Search<Board> dfs(grid, budget);
  const Verdict verdict = dfs.run(steps);
  nodes += dfs.nodes();
  if (route && verdict == Verdict::kYes) *route = dfs.route(steps);
  return verdict;
}

inline bool sweep(const Grid& grid, int steps, long& states, Route* route) {
  Sweep pass(grid, steps);
  if (route) {
    *route = retrace(pass);
  } else {
    pass.run();
  }
  states += pass.statesVisited();
  return (pass.lengths() & 1) != 0;
}

inline bool decide(const Grid& grid, int steps, Effort effort, Work& work, Route* route = nullptr) {
  for (int attempt = 0; attempt < effort.attempts; ++attempt) {
    const View view = viewFor(attempt);
    const Grid seen = seenIn(view, grid);
    const Verdict verdict =
        fitsNarrow(seen) ? search<Narrow>(seen, steps, effort.nodesEach, work.narrowNodes, route)
                         : search<Wide>(seen, steps, effort.nodesEach, work.wideNodes, route);
    if (route) undo(view, seen, *route);
    if (verdict != Verdict::kOutOfBudget) return verdict == Verdict::kYes;
  }

  const View view = bestViewForSweep(grid);
  const Grid seen = seenIn(view, grid);
  const bool found = sweep(seen, steps, work.states, route);
  if (route) undo(view, seen, *route);
  return found;
}

}

class Solver {
 public:
  explicit Solver(const Maze& maze) : grid_(maze.grid_) {}
  Solver(const Maze& maze, detail::Work& work) : grid_(maze.grid_), work_(&work) {}

  bool canEscape(long long steps) const;

  std::vector<Cell> route(long long steps) const;

  std::vector<int> possibleSteps() const;

 private:
  bool solve(long long steps, detail::Route* route) const;

  detail::Grid grid_;
  detail::Work* work_ = nullptr;
};

inline bool Solver::solve(long long steps, detail::Route* route) const {
  if (steps < 0) throw std::invalid_argument("T must not be negative");
  if (detail::hasTooFewOpenCells(grid_, steps) || detail::isBelowManhattanDistance(grid_, steps) ||
      detail::hasWrongParity(grid_, steps)) {
    return false;
  }
  detail::Work uncounted;
  return detail::decide(grid_, static_cast<int>(steps), detail::effortFor(grid_),
                        work_ ? *work_ : uncounted, route);
}

inline bool Solver::canEscape(long long steps) const { return solve(steps, nullptr); }

inline std::vector<Cell> Solver::route(long long steps) const {
  std::vector<Cell> cells;
  solve(steps, &cells);
  return cells;
}

inline std::vector<int> Solver::possibleSteps() const {
  int steps = detail::manhattanDistance(grid_);
  detail::Sweep sweep(detail::seenIn(detail::bestViewForSweep(grid_), grid_), steps);
  std::vector<int> possible;
  for (auto lengths = sweep.run(); lengths; lengths >>= 1, steps += 2) {
    if (lengths & 1) possible.push_back(steps);
  }
  if (work_) work_->states += sweep.statesVisited();
  return possible;
}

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

class Score {
 public:
  void add(const Case& task, bool saysYes, long long line) {
    ++answers_;
    const bool isRight = saysYes == Solver(task.maze).canEscape(task.steps);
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

  const std::string& firstDisagreement() const { return firstDisagreement_; }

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

constexpr char kAskStop[] = "Does your program stop before it reads 0 0 0?\n";
constexpr char kTipGoOn[] =
    "  Read all N rows of a case first, even if a pruning does not need them.\n"
    "  Then print only one answer for that case, and go on to the next case.\n";
constexpr char kAskSkip[] = "Does your program skip an answer, perhaps after a pruning?\n";
constexpr char kAskNewline[] =
    "Does it read a newline as a cell or a row of the maze?\n"
    "  In C or C++, if a loop calls scanf(\"%c\", &cell) exactly M times, "
    "use scanf(\" %c\", &cell) in that loop.\n"
    "  The README's \"Read the input\" has code that avoids this and other mistakes in reading.\n";
constexpr char kAskFreopen[] = "In C or C++, did you forget to remove a call to freopen?\n";
constexpr char kAskLost[] =
    "Did an exception stop your program?\n"
    "  In Java and Python, a thread or a try block can hide one.\n"
    "  While you test, print each exception that you catch to standard error.\n"
    "Did your program end before it flushed its output?\n"
    "  In C or C++, if you print with printf or puts, flush with fflush(stdout).\n"
    "  In C++, if you print with cout, flush with std::cout.flush().\n"
    "  In Java, call flush() on the object that you print with, such as your PrintWriter.\n"
    "  In Python, add flush=True to print.\n";

inline std::string stopsEarly(const Score& score, const Case& unanswered) {
  const std::string last = str(score.answers()), next = str(unanswered.number);
  const std::string text = "Your output stops early: case " + next + " has no answer.\n";
  if (score.answers() == 0) {
    return text + showCase(unanswered) + '\n' + kAskFreopen + kAskLost + kAskSkip + kAskNewline +
           kAskStop;
  }
  return text + "Up to case " + last + ", your output matches the right answers.\n" +
         showCase(score.lastAnswered(), Form::kBrief) + showCase(unanswered, Form::kBrief) +
         "\nDoes your program stop in case " + last + " or " + next + ", before it reads 0 0 0?\n" +
         kTipGoOn + kAskSkip + kAskNewline + kAskLost + kAskFreopen;
}

inline std::string tooFewAnswers(const Score& score, long long cases) {
  return "Your output has only " + counted(score.answers(), "answer") + " for " +
         counted(cases, "case") + ".\n" + score.firstDisagreement() + '\n' + kAskSkip +
         kAskNewline + kAskStop + kTipGoOn + kAskLost + kAskFreopen;
}

inline std::string tooManyAnswers(const Score& score) {
  const std::string end = "Does your program go on after it reads 0 0 0?\n";
  const auto twice = std::string("Does your program print two answers for one case?\n") + kTipGoOn;
  return "Your output has more than " + counted(score.answers(), "answer") + " for " +
         counted(score.answers(), "case") + ".\n" + score.firstDisagreement() + '\n' +
         (score.hasWrongAnswer() ? twice + end : end + twice) + kAskNewline + kAskFreopen;
}

inline std::string wrongAnswers(const Score& score) {
  return score.smallestWrongCase() +
         "\nRun your program on that case alone, with 0 0 0 after it.\n"
         "If the answer is still wrong, follow your code by hand.\n"
         "If it is now right, does your program keep state, such as marks, from an earlier case?\n"
         "Whether it is right or wrong, does your program use an index outside an array?\n"
         "  The README's \"Find your mistake\" has C and C++ flags that show such an overrun.\n" +
         kAskNewline;
}

inline std::string faultsOnceAllAreAnswered(const Score& score, Answers& answers) {
  const Answers::Kind next = answers.next();
  if (Answers::isAnswer(next)) return tooManyAnswers(score);
  std::string wrong = score.hasWrongAnswer() ? wrongAnswers(score) : "";
  if (next == Answers::kNeither) return answers.whyNeither() + (wrong.empty() ? "" : '\n' + wrong);
  if (!wrong.empty() || answers.firstUntidyLine() == 0) return wrong;
  return "The answers are right, but there are extra spaces or blank lines. The first is on line " +
         str(answers.firstUntidyLine()) + ".\nA judge may call that Presentation Error.\n";
}

inline bool check(Reader& reader, Answers& answers, Output& output) {
  Score score;
  long long cases = 0;
  std::string faults;
  try {
    for (; reader.next(); ++cases) {
      if (score.answers() < cases) continue;
      const Answers::Kind kind = answers.next();
      if (Answers::isAnswer(kind)) {
        score.add(reader.current(), kind == Answers::kYes, answers.line());
      } else if (kind == Answers::kNeither) {
        faults = answers.whyNeither() + score.firstDisagreement();
      } else if (!score.hasWrongAnswer()) {
        faults = stopsEarly(score, reader.current());
      }
    }
  } catch (const std::runtime_error&) {
    output.print(score.firstDisagreement());
    throw;
  }
  if (score.answers() == cases) {
    faults = faultsOnceAllAreAnswered(score, answers);
  } else if (faults.empty()) {
    faults = tooFewAnswers(score, cases);
  }
  output.print(faults.empty() ? "All right: " + counted(cases, "answer") + ".\n" : faults);
  return faults.empty();
}

inline bool checkFiles(const Options& options, Output& output, SkippedLines& skipped) {
  if (options.file(0) == "-" && options.file(1) == "-") {
    throw UsageError("--check needs INPUT and OUTPUT, and only one can be standard input");
  }
  if (options.file(0) == "-" || options.file(1) == "-") requireOpenStandardInput();
  Input input(options.file(0), output), theirs(options.file(1), output);
  Reader reader(input, skipped);
  Answers answers(theirs);
  return check(reader, answers, output);
}

}
}

namespace {

using namespace tempter;
using namespace tempter::detail;

void answerEachCase(Reader& reader, Output& output) {
  while (reader.next()) {
    const Case task = reader.current();
    const Solver solver(task.maze);
    output.print(solver.canEscape(task.steps) ? "YES\n" : "NO\n");
  }
}

enum ExitStatus { kSuccess = 0, kFailure = 1, kBadUsage = 2, kWrongOutput = 3 };

ExitStatus run(int argc, char** argv, Output& output, SkippedLines& skipped) {
  const Options options = parseOptions(argc, argv);
  if (options.flag == "--help" || options.flag == "--version") {
    output.print(options.flag == "--help" ? kHelp : "tempter 1.5.11\n");
    return kSuccess;
  }
  makeStandardInputBinary();
  if (options.flag == "--check") {
    return checkFiles(options, output, skipped) ? kSuccess : kWrongOutput;
  }
  Input input(options.file(0), output);
  Reader reader(input, skipped);
  if (options.flag == "--explain") {
    explainEachCase(reader, output);
  } else {
    answerEachCase(reader, output);
  }
  return kSuccess;
}

ExitStatus finish(ExitStatus status, const SkippedLines& skipped, const std::string& error = "") {
  for (const std::string& message : {skipped.report(), error}) {
    if (!message.empty()) std::fprintf(stderr, "tempter: %s\n", message.c_str());
  }
  return status;
}

}

int main(int argc, char** argv) {
  SkippedLines skipped;
  try {
    Output output;
    const ExitStatus status = run(argc, argv, output, skipped);
    output.flush();
    return finish(status, skipped);
  } catch (const UsageError& error) {
    return finish(kBadUsage, skipped, error.what());
  } catch (const std::exception& error) {
    return finish(kFailure, skipped, error.what());
  }
}
