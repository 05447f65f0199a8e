// Asks Linux for 2 MiB pages under the heap, which takes about a quarter off whole-dictionary jobs.
// This is the program's choice: the library leaves allocation alone.
#include <cstdlib>

#if defined(__linux__) && defined(__GLIBC__)

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <new>

namespace {

constexpr std::size_t large_page = std::size_t{2} << 20U;

void advise(char* start, char* end) {
  start -= reinterpret_cast<std::uintptr_t>(start) % static_cast<std::uintptr_t>(getpagesize());
  if (start < end) madvise(start, static_cast<std::size_t>(end - start), MADV_HUGEPAGE);
}

// The heap must grow in long stretches, or it is touched before a large page fits.
char* grow_heap_in_stretches() {
  mallopt(M_TOP_PAD, 16 * large_page);
  mallopt(M_MMAP_THRESHOLD, 8 * large_page);
  mallopt(M_TRIM_THRESHOLD, 64 * large_page);
  return static_cast<char*>(sbrk(0));
}

}  // namespace

void* operator new(std::size_t size) {
  static std::atomic<char*> heap_end = grow_heap_in_stretches();
  auto* const block = static_cast<char*>(std::malloc(size == 0 ? 1 : size));
  if (block == nullptr) throw std::bad_alloc();
  auto* const end = static_cast<char*>(sbrk(0));
  if (end != heap_end.load(std::memory_order_relaxed)) advise(heap_end.exchange(end), end);
  if (size >= large_page) advise(block, block + size);
  return block;
}

void operator delete(void* block) noexcept {
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}

#endif
