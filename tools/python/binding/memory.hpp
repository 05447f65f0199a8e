#pragma once

#include <pybind11/pybind11.h>

#include <memory>
#include <utility>
#include <vector>

namespace wordgraph::detail::python {

// A vector's bytes, which NumPy can use without a copy.
class Memory {
 public:
  template <class Number>
  static pybind11::object of(std::vector<Number> numbers) {
    numbers.reserve(1);  // A buffer's address must not be null.
    auto owner = std::make_shared<std::vector<Number>>(std::move(numbers));
    Memory memory;
    memory.bytes_ = {owner, reinterpret_cast<unsigned char*>(owner->data())};
    memory.size_ = static_cast<pybind11::ssize_t>(owner->size() * sizeof(Number));
    return pybind11::cast(std::move(memory));
  }

  static void add_to(pybind11::module_& module) {
    pybind11::class_<Memory>(module, "Memory", pybind11::buffer_protocol())
        .def_buffer(
            [](const Memory& memory) { return pybind11::buffer_info(memory.bytes_.get(), memory.size_); });
  }

 private:
  std::shared_ptr<unsigned char> bytes_;
  pybind11::ssize_t size_ = 0;
};

}  // namespace wordgraph::detail::python
