#pragma once

#include <pybind11/pybind11.h>

namespace wordgraph::detail::python {

// Shows Python the commands and their typed options, from which its methods are written.
void describe_commands(pybind11::module_& module);

}  // namespace wordgraph::detail::python
