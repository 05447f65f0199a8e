// The program allocates through mimalloc, on 2 MiB pages where Linux grants them. The library leaves
// allocation alone.
#include <mimalloc.h>

namespace {

void use_large_pages() {
  mi_option_set_default(mi_option_large_os_pages, 1);
}

// Before the shared libraries start, since their first allocation maps the first 32 MiB.
[[gnu::used, gnu::section(".preinit_array")]] void (*const at_start)() = use_large_pages;

}  // namespace
