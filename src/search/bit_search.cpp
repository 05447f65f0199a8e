#include "search/bit_search.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <limits>
#include <mutex>

#include "support/parallel.hpp"

namespace wordgraph::detail {
namespace {

constexpr int finished = std::numeric_limits<int>::max();

using Vector16 = std::uint64_t __attribute__((vector_size(16)));
using Vector32 = std::uint64_t __attribute__((vector_size(32)));
using Vector64 = std::uint64_t __attribute__((vector_size(64)));

}  // namespace

// The loops are written once and inlined into a function for each instruction set.
struct BitKernel {
  template <class Vector>
  struct Registers {
    static constexpr std::size_t count = sizeof(Lanes) / sizeof(Vector);
    Vector parts[count];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the vector attribute.

    template <class Combine>
    [[gnu::always_inline]] inline void combine(const Lanes& lanes, Combine combine_part) {
#pragma GCC unroll 4
      for (std::size_t part = 0; part < count; ++part) {
        Vector other;
        std::memcpy(&other, lanes.bits.data() + part * sizeof(Vector) / 8, sizeof(Vector));
        combine_part(parts[part], other);
      }
    }
    [[gnu::always_inline]] inline void add(const Lanes& lanes) {
      combine(lanes, [](Vector& part, const Vector& other) { part |= other; });
    }
    [[gnu::always_inline]] inline void remove(const Lanes& lanes) {
      combine(lanes, [](Vector& part, const Vector& other) { part &= ~other; });
    }
    [[gnu::always_inline]] inline void store(Lanes& lanes) const {
#pragma GCC unroll 4
      for (std::size_t part = 0; part < count; ++part) {
        const Vector value = parts[part];
        std::memcpy(lanes.bits.data() + part * sizeof(Vector) / 8, &value, sizeof(Vector));
      }
    }
  };

  template <class Vector>
  [[gnu::always_inline]] static inline void step(BitSearch& search,
                                                 std::span<const std::uint32_t> candidates) {
    const std::uint32_t* const starts = search.graph_.starts.data();
    const std::uint32_t* const targets = search.graph_.targets;
    Lanes* const seen = search.seen_.data();
    Lanes* const arrivals = search.arrivals_.data();
    std::uint32_t* const frontier = search.frontier_.data();
    int* const marks = search.marks_.data();

    std::size_t size = 0;
    for (const std::uint32_t vertex : candidates) {
      Registers<Vector> arriving{};
      for (std::uint32_t arc = starts[vertex], end = starts[vertex + 1]; arc < end; ++arc) {
        arriving.add(seen[targets[arc]]);
      }
      arriving.remove(seen[vertex]);
      arriving.store(arrivals[size]);
      frontier[size] = vertex;
      std::uint64_t any = 0;
      for (const std::uint64_t bits : arrivals[size].bits) any |= bits;
      size += any != 0 ? 1 : 0;
    }

    Registers<Vector> moving{};
    std::size_t newly_finished = 0;
    for (std::size_t index = 0; index < size; ++index) {
      const std::uint32_t vertex = frontier[index];
      Registers<Vector> all{};
      moving.add(arrivals[index]);
      all.add(arrivals[index]);
      all.add(seen[vertex]);
      all.store(seen[vertex]);
      std::uint64_t every = ~std::uint64_t{0};
      for (const std::uint64_t bits : seen[vertex].bits) every &= bits;
      const int is_finished = ~every == 0 ? 1 : 0;
      marks[vertex] |= -is_finished & finished;
      newly_finished += static_cast<std::size_t>(is_finished);
    }
    moving.store(search.moving_);
    search.frontier_size_ = size;
    search.unfinished_count_ -= newly_finished;
  }

  [[gnu::always_inline]] static inline void count(BitSearch& search) {
    for (std::size_t index = 0; index < search.frontier_size_; ++index) {
      std::uint64_t sum = 0;
      for (const std::uint64_t bits : search.arrivals_[index].bits) {
        sum += static_cast<std::uint64_t>(__builtin_popcountll(bits));
      }
      search.arrival_counts_[index] = static_cast<std::uint32_t>(sum);
    }
  }

#if defined(__x86_64__)
  [[gnu::target("avx512f")]] static void step_avx512(BitSearch& search,
                                                     std::span<const std::uint32_t> candidates) {
    step<Vector64>(search, candidates);
  }
  [[gnu::target("avx2")]] static void step_avx2(BitSearch& search,
                                                std::span<const std::uint32_t> candidates) {
    step<Vector32>(search, candidates);
  }
  // Every processor with AVX2 has it.
  [[gnu::target("popcnt")]] static void count_by_instruction(BitSearch& search) {
    count(search);
  }
#endif

  static void run_step(BitSearch& search, std::span<const std::uint32_t> candidates) {
#if defined(__x86_64__)
    if (search.instructions_ == InstructionSet::avx512) return step_avx512(search, candidates);
    if (search.instructions_ == InstructionSet::avx2) return step_avx2(search, candidates);
#endif
    step<Vector16>(search, candidates);
  }

  static void run_count(BitSearch& search) {
#if defined(__x86_64__)
    if (search.instructions_ != InstructionSet::baseline) return count_by_instruction(search);
#endif
    count(search);
  }
};

void BitSearch::start(const CompactGraph& graph, std::span<const std::uint32_t> sources) {
  start_lanes(graph, sources.size());
  for (std::uint32_t lane = 0; lane < sources.size(); ++lane) add_source(lane, sources[lane]);
}

void BitSearch::start_lanes(const CompactGraph& graph, std::size_t lanes) {
  graph_ = graph;
  steps_ = 0;
  frontier_size_ = 0;
  // The other lanes count as having been everywhere.
  Lanes idle{};
  for (std::size_t word = lanes / 64; word < idle.bits.size(); ++word) {
    idle.bits[word] = ~std::uint64_t{0} << (word == lanes / 64 ? lanes % 64 : 0);
  }
  const std::size_t size = graph.size();
  seen_.assign(size, idle);
  marks_.assign(size, 0);
  unfinished_.resize(size);
  std::iota(unfinished_.begin(), unfinished_.end(), 0);
  unfinished_count_ = size;
  if (frontier_.size() <= size) {
    arrivals_.resize(size + 1);
    arrival_counts_.resize(size + 1);
    frontier_.resize(size + 1);
    nearby_.resize(size + 1);
  }
}

// Until the first step, `nearby_` tells where in the frontier a vertex is.
void BitSearch::add_source(std::uint32_t lane, std::uint32_t vertex) {
  std::uint32_t& place = nearby_[vertex];
  if (place >= frontier_size_ || frontier_[place] != vertex) {
    place = static_cast<std::uint32_t>(frontier_size_++);
    frontier_[place] = vertex;
    arrivals_[place] = {};
  }
  seen_[vertex].set(lane);
  arrivals_[place].set(lane);
}

// The frontier's neighbours while they are few, and otherwise all that some source has yet to reach.
std::span<const std::uint32_t> BitSearch::candidates() {
  std::size_t count = 0;
  if (frontier_size_ * 6 < unfinished_count_) {
    for (const std::uint32_t vertex : frontier()) {
      for (const std::uint32_t other : graph_[vertex]) {
        nearby_[count] = other;
        count += marks_[other] < steps_ ? 1U : 0U;
        marks_[other] = std::max(marks_[other], steps_);
      }
    }
    return {nearby_.data(), count};
  }
  if (unfinished_count_ == unfinished_.size()) return unfinished_;
  for (const std::uint32_t vertex : unfinished_) {
    unfinished_[count] = vertex;
    count += marks_[vertex] != finished ? 1U : 0U;
  }
  unfinished_.resize(count);
  return unfinished_;
}

bool BitSearch::advance() {
  ++steps_;
  BitKernel::run_step(*this, candidates());
  return frontier_size_ > 0;
}

std::span<const std::uint32_t> BitSearch::count_arrivals() {
  BitKernel::run_count(*this);
  return {arrival_counts_.data(), frontier_size_};
}

void for_each_search(std::size_t count, BitSearch& scratch,
                     const std::function<void(BitSearch&, std::size_t)>& work) {
  if (count == 1) return work(scratch, 0);
  std::mutex mutex;
  std::deque<BitSearch> spares;
  std::vector<BitSearch*> idle{&scratch};
  parallel_tasks(count, [&](std::size_t task) {
    std::unique_lock lock(mutex);
    if (idle.empty()) idle.push_back(&spares.emplace_back());
    BitSearch* const search = idle.back();
    idle.pop_back();
    lock.unlock();
    work(*search, task);
    lock.lock();
    idle.push_back(search);
  });
}

void for_each_batch(const CompactGraph& graph, std::span<const std::uint32_t> sources, BitSearch& scratch,
                    const std::function<void(BitSearch&, std::size_t)>& work) {
  for_each_search(batches_for(sources.size()), scratch, [&](BitSearch& search, std::size_t batch) {
    const std::size_t first = batch * lane_count;
    search.start(graph, sources.subspan(first, std::min<std::size_t>(lane_count, sources.size() - first)));
    work(search, first);
  });
}

}  // namespace wordgraph::detail
