#include "words/byte_source.hpp"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <system_error>

#include <wordgraph/error.hpp>

namespace wordgraph::detail {
namespace {

constexpr std::size_t block_size = std::size_t{1} << 18U;
constexpr int gzip_only = MAX_WBITS + 16;

[[noreturn]] void fail_to_read(const std::string& name) {
  throw Error("cannot read " + name + ": " + std::generic_category().message(errno));
}

}  // namespace

ByteSource::ByteSource(const std::filesystem::path& file)
    : name_(file == "-" ? "standard input" : file.string()) {
  if (file == "-") {
    file_.reset(stdin, [](std::FILE* /*borrowed*/) {});
  } else {
    std::FILE* opened = std::fopen(file.c_str(), "rbe");
    if (opened == nullptr) fail_to_read(name_);
    file_.reset(opened, [](std::FILE* owned) { std::fclose(owned); });
    std::error_code not_regular;
    const auto size = std::filesystem::file_size(file, not_regular);
    if (!not_regular) file_size_ = size;
  }
  refill();
  look_for_gzip();
}

ByteSource::ByteSource(std::string name, std::string bytes)
    : name_(std::move(name)), held_(std::move(bytes)) {
  look_for_gzip();
}

void ByteSource::look_for_gzip() {
  if (!held_.starts_with("\x1F\x8B")) return;
  inflater_.reset(new z_stream{}, [](z_stream* stream) {
    inflateEnd(stream);
    delete stream;
  });
  if (inflateInit2(inflater_.get(), gzip_only) != Z_OK) throw std::bad_alloc();
}

bool ByteSource::refill() {
  if (held_used_ < held_.size()) return true;
  std::string next(block_size / 4, '\0');
  next.resize(read_stored(next.data(), next.size()));
  held_ = std::move(next);
  held_used_ = 0;
  return !held_.empty();
}

std::size_t ByteSource::read_stored(char* out, std::size_t count) {
  std::size_t got = held_.copy(out, count, held_used_);
  held_used_ += got;
  if (got < count && file_ && std::feof(file_.get()) == 0) {
    got += std::fread(out + got, 1, count - got, file_.get());
    if (std::ferror(file_.get()) != 0) fail_to_read(name_);
  }
  return got;
}

std::size_t ByteSource::read_unpacked(char* out, std::size_t count) {
  z_stream& stream = *inflater_;
  stream.next_out = reinterpret_cast<Bytef*>(out);
  stream.avail_out = static_cast<uInt>(count);
  while (stream.avail_out > 0) {
    const bool has_input = refill();
    if (between_members_) {
      if (!has_input) break;
      // Tape and block devices pad a gzip file with zeros.
      held_used_ = std::min(held_.find_first_not_of('\0', held_used_), held_.size());
      if (held_used_ == held_.size()) continue;
      inflateReset(&stream);
    }
    const std::size_t offered = std::min(held_.size() - held_used_, block_size);
    stream.next_in = reinterpret_cast<Bytef*>(held_.data() + held_used_);
    stream.avail_in = static_cast<uInt>(offered);
    const int status = inflate(&stream, Z_NO_FLUSH);
    held_used_ += offered - stream.avail_in;
    between_members_ = status == Z_STREAM_END;
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_STREAM_END) {
      throw Error(name_ + ": the gzip data is " + (status == Z_BUF_ERROR ? "cut short" : "damaged") +
                  "; download or pack the file again");
    }
  }
  return count - stream.avail_out;
}

bool ByteSource::read(std::string& out, std::size_t count) {
  out.reserve(out.size() + std::min(count, known_size() + block_size));
  while (count > 0) {
    const std::size_t wanted = std::min(count, block_size);
    const std::size_t start = out.size();
    out.resize(start + wanted);
    const std::size_t got = inflater_ ? read_unpacked(&out[start], wanted) : read_stored(&out[start], wanted);
    out.resize(start + got);
    if (got < wanted) return false;
    count -= got;
  }
  return true;
}

}  // namespace wordgraph::detail
