// Bytes from a file or from standard input ("-"), in blocks as large as can be had without waiting.
// Before any wait the answers so far are written, since the sender may be waiting for them.
#ifndef TEMPTER_CLI_INPUT_HPP
#define TEMPTER_CLI_INPUT_HPP

#include <algorithm>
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

namespace tempter {
namespace detail {

[[noreturn]] inline void failToOpen(const std::string& path) {
  const std::string cause = std::strerror(errno);
  throw std::runtime_error("cannot open " + quote(path) + ": " + cause);
}

[[noreturn]] inline void failToRead(const std::string& path) {
  throw std::runtime_error("cannot read " + (path == "-" ? "standard input" : quote(path)));
}

// For libstdc++, whose streams hand over whatever has arrived, even on a pipe.
class StreamInput : public ByteSource {
 public:
  StreamInput(const std::string& path, Output& output) : path_(path), output_(output) {
    if (path == "-") {
      std::ios::sync_with_stdio(false);  // Gives std::cin a buffer.
    } else {
      file_.open(path, std::ios::binary);
      if (!file_) failToOpen(path);
    }
  }

  std::size_t read(char* to, std::size_t most) override {
    std::istream& in = file_.is_open() ? file_ : std::cin;
    output_.flush();
    // peek() fills the stream's buffer. On an empty one, readsome() would make the system call
    // ioctl, for which some sandboxes kill the program.
    const bool hasMore = in.peek() != EOF;
    if (in.bad()) failToRead(path_);
    if (!hasMore) return 0;
    return static_cast<std::size_t>(in.readsome(to, static_cast<std::streamsize>(most)));
  }

 private:
  const std::string path_;
  Output& output_;
  std::ifstream file_;
};

// For other libraries. The std::cin of libc++ has no buffer, and takes a failed read for the end.
class StdioInput : public ByteSource {
 public:
  StdioInput(const std::string& path, Output& output)
      : path_(path), output_(output), file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb")) {
    if (!file_) failToOpen(path);
    const long start = std::ftell(file_);
    if (start >= 0 && std::fseek(file_, 0, SEEK_END) == 0) {
      stored_ = static_cast<std::size_t>(std::max(std::ftell(file_) - start, 0L));
      if (std::fseek(file_, start, SEEK_SET) != 0) failToRead(path);
    }
  }

  ~StdioInput() override {
    if (file_ != stdin) std::fclose(file_);
  }

  std::size_t read(char* to, std::size_t most) override {
    output_.flush();
    const std::size_t size = stored_ > 0 ? readStored(to, most) : readWord(to, most);
    if (size == 0 && std::ferror(file_)) failToRead(path_);
    return size;
  }

 private:
  std::size_t readStored(char* to, std::size_t most) {
    const std::size_t size = std::fread(to, 1, std::min(most, stored_), file_);
    stored_ -= size;
    return size;
  }

  // On a pipe or a terminal, any byte may be the last that is sent for a while. A case is over only
  // at the first byte that is not a cell, so up to there it is safe to wait.
  std::size_t readWord(char* to, std::size_t most) {
    std::size_t size = 0;
    for (int byte = '.'; size < most && isCellSymbol(byte) && (byte = std::getc(file_)) != EOF;) {
      to[size++] = static_cast<char>(byte);
    }
    return size;
  }

  const std::string path_;
  Output& output_;
  std::FILE* const file_;
  std::size_t stored_ = 0;  // Bytes that a seek has shown to be there, so nobody waits on them.
};

#ifdef __GLIBCXX__
using Input = StreamInput;
#else
using Input = StdioInput;
#endif

}  // namespace detail
}  // namespace tempter

#endif
