// The program allocates through mimalloc, on 2 MiB pages where Linux grants them. The library leaves
// allocation alone.
#include <mimalloc.h>

#include <cstddef>
#include <new>

namespace {

void use_large_pages() {
  mi_option_set_default(mi_option_large_os_pages, 1);
}

// Before the shared libraries start, since their first allocation maps the first 32 MiB.
[[gnu::used, gnu::section(".preinit_array")]] void (*const at_start)() = use_large_pages;

void* or_throw(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

}  // namespace

// Some builds of mimalloc replace none of these, and the others abort where memory runs out.
// clang-format off
void* operator new(std::size_t size) { return or_throw(mi_malloc(size)); }
void* operator new[](std::size_t size) { return operator new(size); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return mi_malloc(size); }
void* operator new[](std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return mi_malloc(size); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return or_throw(mi_malloc_aligned(size, static_cast<std::size_t>(alignment)));
}
void operator delete(void* memory) noexcept { mi_free(memory); }
void operator delete[](void* memory) noexcept { mi_free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { mi_free(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { mi_free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { mi_free(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept { mi_free(memory); }
// clang-format on
