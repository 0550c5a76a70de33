// The lines that were skipped as notes. Any of them may be a damaged row or case, so the user is
// told. Only the first few are kept, in constant memory.
#ifndef TEMPTER_CLI_SKIPPED_HPP
#define TEMPTER_CLI_SKIPPED_HPP

#include <string>

#include "format.hpp"

namespace tempter {
namespace detail {

class SkippedLines {
 public:
  void add(long long line) {
    if (++count_ <= kMostListed) listed_ += (count_ == 1 ? "" : ", ") + str(line);
  }

  // Empty if nothing was skipped.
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

}  // namespace detail
}  // namespace tempter

#endif
