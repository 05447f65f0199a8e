#include "commands/results/destination.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>

#include "commands/options/typed_text.hpp"
#include "support/message.hpp"
#include "support/phrases.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

namespace fs = std::filesystem;

bool look_at_input(const std::string& input, struct stat& status) {
  return (input == "-" ? fstat(STDIN_FILENO, &status) : stat(input.c_str(), &status)) == 0;
}

bool is_same_file(const struct stat& file, const std::string& input) {
  struct stat other {};
  return look_at_input(input, other) && other.st_dev == file.st_dev && other.st_ino == file.st_ino;
}

struct LinkEnd {
  fs::path path;
  bool is_descriptor = false;  // Of some process, as /proc/7/fd/1 is.
  bool is_ours = false;
};

// A link stays a link: what it leads to is written.
LinkEnd followed(fs::path path) {
  for (int depth = 0; depth < 40; ++depth) {
    std::error_code absent;
    const fs::path folder = fs::canonical(path.parent_path() / ".", absent);
    if (folder == "/dev/fd" || (folder.native().starts_with("/proc/") && folder.filename() == "fd")) {
      const bool ours = folder == "/dev/fd" ||
                        folder.native().starts_with(fs::canonical("/proc/self", absent).native() + '/');
      return {path, true, ours};
    }
    if (!fs::is_symlink(path, absent)) break;
    path = path.parent_path() / fs::read_symlink(path);
  }
  return {path};
}

}  // namespace

void save_text(const std::string& file, std::string_view text, const std::vector<std::string>& inputs) {
  Destination destination(file, inputs);
  destination.write(text);
  destination.commit();
}

std::string format_named_by(const std::string& file) {
  const std::string ending = folded(printable(fs::path(file).extension().native()));
  return ending == ".htm" ? "html" : ending == ".gv" ? "dot" : ending.substr(ending.empty() ? 0 : 1);
}

void refuse_shared_streams(const std::vector<std::string>& inputs) {
  for (std::size_t first = 0; first < inputs.size(); ++first) {
    struct stat status {};
    const bool is_stream =
        look_at_input(inputs[first], status) && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
    for (std::size_t second = first + 1; second < inputs.size(); ++second) {
      const bool both_dashes = inputs[first] == "-" && inputs[second] == "-";
      if (!both_dashes && !(is_stream && is_same_file(status, inputs[second]))) continue;
      const std::string name = is_same_file(status, "-") || both_dashes ? "standard input" : inputs[first];
      throw Failure(name + " can be read only once; save one of the inputs as a file");
    }
  }
}

Destination::Destination(const std::optional<std::string>& path, const std::vector<std::string>& inputs,
                         SignalGuards guards)
    : guards_(std::move(guards)) {
  if (!path) return;
  name_ = *path;
  struct stat existing {};
  const bool exists = stat(path->c_str(), &existing) == 0;
  if (!exists && errno != ENOENT) fail();
  for (const std::string& input : inputs) {
    if (!exists || !S_ISREG(existing.st_mode) || !is_same_file(existing, input)) continue;
    throw Failure(name_ + " is an input; write the result to another file");
  }

  const LinkEnd target = followed(*path);
  if (target.is_descriptor || (exists && !S_ISREG(existing.st_mode))) {
    // Opened afresh, a descriptor of ours would lose its place in the file.
    const auto number =
        target.is_ours && exists ? parse_whole_number(target.path.filename().native()) : std::nullopt;
    descriptor_ = number ? static_cast<int>(*number)
                         : opened_.emplace(open(path->c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)).number;
    if (descriptor_ < 0) fail();
    return;
  }
  if (exists && access(path->c_str(), W_OK) != 0) fail();
  file_ = target.path;
  if (open_beside(exists ? &existing : nullptr)) return;
  if (!exists || (errno != EACCES && errno != EPERM && errno != EROFS)) fail();
  descriptor_ = scratch_.emplace().descriptor();
}

bool Destination::open_beside(const struct stat* existing) {
  const auto held = guards_.hold();
  // Not mkstemp: the usual mode would then take a change of the umask, which all threads share.
  std::string name;
  do {
    name = fs::path(file_).parent_path() / (".wordgraph-" + std::to_string(std::random_device()()));
    descriptor_ =
        open(name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, existing != nullptr ? 0600 : 0666);
  } while (descriptor_ < 0 && errno == EEXIST);
  if (descriptor_ < 0) return false;
  opened_.emplace(descriptor_);
  guards_.remove_on_signal(stand_in_ = name);
  if (existing == nullptr) return true;
  // Only root may keep another's ownership, but any member may keep the group. Under another group,
  // the mode would let other people in.
  if (fchown(descriptor_, existing->st_uid, existing->st_gid) != 0 &&
      fchown(descriptor_, static_cast<uid_t>(-1), existing->st_gid) != 0) {
    remove_stand_in();
    errno = EPERM;
    return false;
  }
  fchmod(descriptor_, existing->st_mode & 0777U);
  return true;
}

Destination::~Destination() {
  remove_stand_in();
}

void Destination::remove_stand_in() {
  if (stand_in_.empty()) return;
  unlink(stand_in_.c_str());
  stand_in_.clear();
  guards_.remove_on_signal({});
}

void Destination::fail() const {
  if (errno == EPIPE) throw PipeClosed();
  fail_to("write " + name_);
}

bool Destination::is_terminal() const {
  return isatty(descriptor_) != 0;
}

void Destination::write(std::string_view text) {
  untouched_ = false;
  if (!write_all(descriptor_, text)) fail();
}

void Destination::commit() {
  if (file_.empty()) return;
  if (!stand_in_.empty()) {
    // Without the sync, a crash could leave the name on an empty file.
    if (fsync(descriptor_) != 0 && errno != EINVAL) fail();
    if (rename(stand_in_.c_str(), file_.c_str()) == 0) {
      stand_in_.clear();
      return guards_.remove_on_signal({});
    }
    // Another's file in a sticky folder, or a mount point, can be written but not replaced.
    if (errno != EPERM && errno != EACCES && errno != EBUSY) fail();
  }
  copy_into_place();
  remove_stand_in();
}

// What lies past the earlier end goes first, so that a full disk leaves the earlier contents.
void Destination::copy_into_place() const {
  const auto held = guards_.hold();
  const off_t size = lseek(descriptor_, 0, SEEK_END);
  const Descriptor file(open(file_.c_str(), O_WRONLY | O_CLOEXEC));
  const off_t earlier_size = file.number < 0 ? -1 : lseek(file.number, 0, SEEK_END);
  if (size < 0 || earlier_size < 0) fail();
  read_back(descriptor_, earlier_size, [&](std::string_view piece) {
    if (write_all(file.number, piece)) return;
    if (const int cause = errno; ftruncate(file.number, earlier_size) == 0) errno = cause;
    fail();
  });
  if (lseek(file.number, 0, SEEK_SET) != 0) fail();
  read_back(descriptor_, 0, [&](std::string_view piece) {
    if (!write_all(file.number, piece)) fail();
  });
  if (ftruncate(file.number, size) != 0 || (fsync(file.number) != 0 && errno != EINVAL)) fail();
}

}  // namespace wordgraph::detail
