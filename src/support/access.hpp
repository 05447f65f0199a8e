#pragma once

#include <memory>
#include <utility>

namespace wordgraph::detail {

// The one friend of the public handle classes, which keeps their insides out of the API.
struct Access {
  template <class Handle>
  static const auto& data(const Handle& handle) {
    return *handle.data_;
  }

  template <class Handle, class Data>
  static Handle wrap(std::shared_ptr<Data> data) {
    return Handle(std::move(data));
  }
};

}  // namespace wordgraph::detail
