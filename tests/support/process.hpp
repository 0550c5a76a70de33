// Runs a program, with files or pipes as its standard streams. POSIX only.
#ifndef TEMPTER_TESTS_SUPPORT_PROCESS_HPP
#define TEMPTER_TESTS_SUPPORT_PROCESS_HPP

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

namespace support {

// A nameless file that vanishes when closed.
class TempFile {
 public:
  explicit TempFile(const std::string& bytes = "") {
    if (file_ == nullptr) throw std::runtime_error("cannot create a temporary file");
    append(bytes);
  }
  TempFile(const TempFile&) = delete;
  TempFile& operator=(const TempFile&) = delete;
  ~TempFile() { std::fclose(file_); }

  void append(const std::string& bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
      throw std::runtime_error("cannot write a temporary file");
    }
  }

  // The file descriptor, moved to the start.
  int rewound() {
    std::fflush(file_);
    lseek(fileno(file_), 0, SEEK_SET);
    return fileno(file_);
  }

  template <class Visit>
  void forEachChunk(const Visit& visit) {
    const int descriptor = rewound();
    char chunk[4096];
    for (ssize_t size = 0; (size = read(descriptor, chunk, sizeof chunk)) > 0;) {
      visit(std::string(chunk, static_cast<std::size_t>(size)));
    }
  }

  std::string contents() {
    std::string bytes;
    forEachChunk([&](const std::string& chunk) { bytes += chunk; });
    return bytes;
  }

 private:
  std::FILE* file_ = std::tmpfile();
};

inline pid_t spawn(std::vector<std::string> command, int in, int out, int err) {
  std::vector<char*> argv(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) argv[i] = command[i].data();
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot start " + command[0]);
  if (child == 0) {
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    execvp(argv[0], argv.data());
    _exit(127);
  }
  return child;
}

// The exit status, or -1 after a signal.
inline int waitFor(pid_t child, rusage* usage = nullptr) {
  int status = 0;
  return wait4(child, &status, 0, usage) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

// A pipe whose ends a child gets only as its standard streams.
struct Pipe {
  Pipe() {
    if (pipe(ends) != 0) throw std::runtime_error("cannot create a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    closeEnd(kRead);
    closeEnd(kWrite);
  }

  enum End { kRead, kWrite };
  void closeEnd(End end) {
    if (ends[end] >= 0) close(ends[end]);
    ends[end] = -1;
  }

  int ends[2] = {};
};

enum class Feed { kRedirected, kPiped };

// Runs `command < input` or `cat input | command`. The usage is that of the command alone.
inline int runFed(const std::vector<std::string>& command, TempFile& input, Feed feed, int out,
                  int err, rusage* usage = nullptr) {
  if (feed == Feed::kRedirected) return waitFor(spawn(command, input.rewound(), out, err), usage);
  Pipe pipe;
  const pid_t cat = spawn({"cat"}, input.rewound(), pipe.ends[Pipe::kWrite], STDERR_FILENO);
  pipe.closeEnd(Pipe::kWrite);
  const pid_t child = spawn(command, pipe.ends[Pipe::kRead], out, err);
  pipe.closeEnd(Pipe::kRead);
  const int status = waitFor(child, usage);
  waitFor(cat);
  return status;
}

}  // namespace support

#endif
