#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <wordgraph/wordgraph.hpp>

#include "support/oracle.hpp"

namespace wordgraph::test {

using oracle::Words;

// A new file in a folder that goes when the test program ends.
std::filesystem::path file_of(const std::string& bytes, const std::string& name = "list.txt");
std::string encoded(const std::string& text, const char* encoding);
std::string gzipped(const std::string& bytes);

Words words_of(const WordList& list);
WordList read(const std::string& bytes, const std::string& name = "list.txt",
              const ReadOptions& options = {});
WordGraph graph_of(const Words& words, const BuildOptions& options = {});
std::vector<Ladder> listed(const ShortestLadders& ladders);
std::string all_notices(const WordList& list);

testing::AssertionResult mentions(const std::string& text, const std::string& part);
// The message of the Error that `call` throws.
std::string error_of(const std::function<void()>& call);

}  // namespace wordgraph::test
