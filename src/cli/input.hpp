// Bytes from a file or from standard input ("-"), in blocks as large as can be had without waiting.
// Before any wait the answers so far are written, since the sender may be waiting for them.
#ifndef TEMPTER_CLI_INPUT_HPP
#define TEMPTER_CLI_INPUT_HPP

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>

#include "decoder.hpp"
#include "format.hpp"
#include "output.hpp"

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

// Windows would read standard input (file 0) as text, which ends at any byte 0x1A. In UTF-16 that
// byte is part of ordinary characters, so the cases after one would be lost.
inline void makeStandardInputBinary() {
#ifdef _WIN32
  _setmode(0, _O_BINARY);
#endif
}

// Nobody waits on a file whose end a seek can find, so it is read in full blocks. But on Windows a
// seek on a pipe may seem to work, so there only a named file is tried.
#ifdef _WIN32
constexpr bool kSeeksStandardInput = false;
#else
constexpr bool kSeeksStandardInput = true;
#endif

inline bool maySeek(const std::string& path) { return path != "-" || kSeeksStandardInput; }

// To be called before any file is opened, as that would take the place of a closed standard input.
inline void requireOpenStandardInput() {
  if (kSeeksStandardInput && std::ftell(stdin) < 0 && errno == EBADF) failToRead("-");
}

// For libstdc++, whose streams hand over whatever has arrived, even on a pipe.
class StreamInput : public ByteSource {
 public:
  StreamInput(const std::string& path, Output& output)
      : path_(path), output_(output), in_(path == "-" ? std::cin : file_) {
    std::ios::sync_with_stdio(false);  // Gives std::cin a buffer.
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
    // peek() waits for the stream's buffer to hold something. On an empty one, readsome() would
    // make the system call ioctl, for which some sandboxes kill the program.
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

// For other libraries. The std::cin of libc++ has no buffer, and takes a failed read for the end.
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
  // On a pipe or a terminal it is safe to wait only where no case can have just ended: within the
  // numbers that begin a line, and within a run of cells. Any other byte cuts the line short.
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

}  // namespace detail
}  // namespace tempter

#endif
