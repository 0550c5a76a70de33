// Standard output, through a buffer that costs less per answer than std::cout or printf.
#ifndef TEMPTER_CLI_OUTPUT_HPP
#define TEMPTER_CLI_OUTPUT_HPP

#include <cstddef>
#include <cstdio>
#include <stdexcept>
#include <string>

namespace tempter {
namespace detail {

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

  // Throws if the write fails, so that no more input is read for answers that nobody will see.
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

}  // namespace detail
}  // namespace tempter

#endif
