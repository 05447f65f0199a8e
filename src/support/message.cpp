#include "support/message.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "support/phrases.hpp"

namespace wordgraph::detail {
namespace {

std::string as_typed(std::string_view name, std::string_view value) {
  return std::string("--").append(name).append(value.empty() ? "" : ' ' + shell_word(value));
}

}  // namespace

Message::Message(std::string_view prose) {
  if (!prose.empty()) parts_.push_back({{}, printable(prose)});
}

Message::Message(const std::string& prose) : Message(std::string_view(prose)) {}
Message::Message(const char* prose) : Message(std::string_view(prose)) {}
Message::Message(const Message&) = default;
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(const Message&) = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

std::string Message::text() const {
  return text(as_typed);
}

std::string Message::text(const OptionSpelling& spell) const {
  std::string whole;
  for (const auto& [name, text, caption] : parts_)
    whole += name.empty() ? text : caption.empty() ? spell(name, text) : caption;
  return whole;
}

Message& Message::operator+=(const Message& more) {
  parts_.insert(parts_.end(), more.parts_.begin(), more.parts_.end());
  return *this;
}

Message operator+(Message first, const Message& second) {
  first += second;
  return first;
}

Message option(std::string_view name, std::string_view value, std::string_view caption) {
  std::string shown = printable(value);
  std::replace(shown.begin(), shown.end(), '\n', ' ');
  Message mention;
  mention.parts_.push_back({std::string(name), std::move(shown), printable(caption)});
  return mention;
}

Message routine(Message fact, const Message& cure) {
  fact.routine_parts_ = fact.parts_.size();
  return std::move(fact) + cure;
}

void add_notices(Notices& notices, const std::string& name, const Notices& noticed) {
  const bool folds = std::ranges::count(noticed, 0U, &Message::routine_parts_) + 1 < std::ssize(noticed);
  Message facts;
  Message cures;
  for (const Message& notice : noticed) {
    if (!folds || notice.routine_parts_ == 0) continue;
    const auto cure = notice.parts_.begin() + static_cast<std::ptrdiff_t>(notice.routine_parts_);
    facts += facts.empty() ? "" : "; ";
    facts.parts_.insert(facts.parts_.end(), notice.parts_.begin(), cure);
    for (auto part = cure; part != notice.parts_.end(); ++part) {
      if (!part->option.empty())
        cures += (cures.empty() ? "; see " : ", ") + option(part->option, part->text);
    }
  }
  if (folds) notices.push_back(name + ": " + facts + cures);
  for (const Message& notice : noticed) {
    if (!folds || notice.routine_parts_ == 0) notices.push_back(name + ": " + notice);
  }
}

std::vector<std::string> texts(const Notices& notices) {
  std::vector<std::string> all;
  for (const Message& notice : notices) all.push_back(notice.text());
  return all;
}

Failure::Failure(const Message& message) : Error(message.text()), message_(message) {}

void fail_to(const std::string& action) {
  throw Failure("cannot " + action + ": " + std::generic_category().message(errno));
}

}  // namespace wordgraph::detail
