// The program allocates through mimalloc, on 2 MiB pages where Linux grants them. The library leaves
// allocation alone.
#include <mimalloc.h>

namespace {

[[maybe_unused]] const bool configured = (mi_option_set_default(mi_option_large_os_pages, 1), true);

}  // namespace
