// Answers the page's requests. Each is the JSON in /request.json, and the files that it names are in the
// working folder.
#include <fstream>
#include <new>

#include "commands/results/measure_rows.hpp"
#include "commands/results/record.hpp"
#include "descriptions.hpp"
#include "form.hpp"
#include "ladders/explained.hpp"
#include "page_session.hpp"
#include "page_sink.hpp"

namespace wordgraph::detail::web {
namespace {

std::optional<HeldList> held_list;

const WordList& read_the_list(const Json& request, const ListSettings& settings, PageSession& session) {
  const WordList& list = session.hold_list(settings, {request.at("list"), request.at("listFiles")});
  session.notices(Access::data(list).notices);
  settings.refuse_if_empty(list);
  return list;
}

void show_list(const Json& request) {
  ListSettings settings;
  Form form;
  form.fill(settings, request.at("list"));
  PageSession session(held_list);
  const WordList& list = read_the_list(request, settings, session);
  const std::size_t shown = std::min<std::size_t>(list.size(), 10);
  Json sample = Json::array();
  for (std::size_t at = 0; at < shown; ++at) {
    const auto index = static_cast<std::size_t>((2 * std::uint64_t{at} + 1) * list.size() / (2 * shown));
    sample.push_back({{"word", list[index]}, {"sounds", list.sounds_of(list[index])}});
  }
  send_event("list", {{"count", list.size()},
                      {"sample", sample},
                      {"letterName", letter_name(Access::data(list))},
                      {"letters", letter_histogram(list)},
                      {"addedColumns", added_columns(list)}});
}

Outcome write_file(const Request& call, const std::string& format, PageSession& session) {
  Output out = output_named("file");
  if (format == "csv") out << byte_order_mark;
  try {
    Outcome outcome = call.write(session, format, out);
    out.flush();
    return outcome;
  } catch (const NoLadder& none) {
    session.notice(none.message());
    return {.found = false};
  }
}

void run_command(const Json& request) {
  const Command& command = command_named(request.at("command").get<std::string>());
  const Json& fields = request.at("options");
  const std::unique_ptr<Request> call = command.make();
  ListSettings list;
  FormatSettings result(command);
  Form form;
  Form().fill(result, fields);
  PageSession session(held_list);
  if (command.reads_list) form.fill(list, request.at("list"));
  const WordList* const words = command.reads_list ? &read_the_list(request, list, session) : nullptr;
  form.fill(*call, fields, words);
  send_event("command", {{"line", form.command_line(command, result.format)}, {"format", result.format}});
  call->check(list.read_options(), list.build_options());
  for (const Option& one : call->options) {
    if (one.is_operand && one.is_required && !one.is_given())
      throw Failure(option(one.name) + " holds no word");
  }
  call->check_presence(command.name);

  if (words != nullptr) session.announce_ambiguous_i(*words, form.operands());
  PageSink sink;
  const Outcome outcome =
      result.format == "table" ? call->tabulate(session, sink) : write_file(*call, result.format, session);
  std::optional<ListRecord> record;
  if (words != nullptr) record.emplace(list, *words);
  send_event("record", record_of(command.name, *call, record ? &*record : nullptr));
  if (outcome.found || !outcome.why_none) return;
  if (const Message reason = outcome.why_none(); !reason.empty())
    session.notice(command.if_none + (": " + reason));
}

void answer(const Json& request) {
  if (request.contains("command")) return run_command(request);
  if (request.contains("list")) return show_list(request);
  send_event("commands", describe_commands());
}

}  // namespace
}  // namespace wordgraph::detail::web

extern "C" void wordgraph_answer() {
  using namespace wordgraph::detail;
  using namespace wordgraph::detail::web;
  try {
    answer(Json::parse(std::ifstream("/request.json")));
  } catch (const Failure& failure) {
    send_event("error", as_json(failure.message()));
  } catch (const std::bad_alloc&) {
    held_list.reset();
    send_event("error",
               as_json("this needs more memory than the page has; keep fewer words with " + option("length") +
                       " or " + option("top") + ", or use the wordgraph program"));
  } catch (const std::exception& error) {
    send_event("error", as_json(error.what()));
  }
}
