#include "cli/command_line.hpp"

#include <array>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "rules/values.hpp"
#include "solve/all_games.hpp"
#include "text/text.hpp"

namespace lm::cli {
namespace {

constexpr std::string_view kCommandNames[] = {"solve", "table", "pattern", "sweep", "prove", "grundy"};
constexpr std::array kCommands = {solve, table, pattern, sweep, prove, grundy};
constexpr int kMostThreads = 256;

/// Sorts the arguments into options, which go into `request`, and the other words.
Result<std::vector<std::string>> takeOptions(const std::vector<std::string>& arguments, Request& request) {
  std::vector<std::string> words;
  for (size_t i = 0; i < arguments.size(); ++i) {
    std::string option = lowerCase(arguments[i]);
    if (option == "--threads" && i + 1 < arguments.size()) option += "=" + arguments[++i];
    if (option == "--json") {
      request.json = true;
    } else if (option == "--certificate") {
      request.certificate = true;
    } else if (option == "--summary") {
      request.summary = true;
    } else if (option == "--threads" || option.starts_with("--threads=")) {
      const std::string typed = option.substr(std::min(option.size(), std::size("--threads")));
      const Result<int64_t> threads = readNumber("--threads", typed, {1, kMostThreads});
      if (!threads) return threads.problem();
      request.threads = static_cast<int>(*threads);
    } else if (option.starts_with("--")) {
      return badInput("", "There is no option " + excerpt(option).english() + ". Try lastmarble --help.");
    } else {
      words.push_back(arguments[i]);
    }
  }
  return words;
}

std::optional<Failure> answer(const std::vector<std::string>& arguments, std::ostream& out, Progress& progress) {
  const auto given = [&](std::string_view word) { return std::ranges::find(arguments, word) != arguments.end(); };
  if (given("--help") || given("-h") || (!arguments.empty() && arguments[0] == "help")) {
    out << help();
    return {};
  }
  if (given("--version")) {
    out << "lastmarble " LAST_MARBLE_VERSION "\n";
    return {};
  }

  Request request{progress};
  const Result<std::vector<std::string>> words = takeOptions(arguments, request);
  if (!words) return words.problem();
  if (words->empty())
    return badInput("command", "Name one of solve, table, pattern, sweep, prove or grundy. Try lastmarble --help.");
  const Result<int> command = readWord("command", words->front(), kCommandNames);
  if (!command) return command.problem();
  if (kCommandNames[*command] != "sweep" && (request.summary || request.threads > 0)) {
    return badInput(request.summary ? "--summary" : "--threads", "This option is for sweep only.");
  }
  if (request.certificate && kCommandNames[*command] != "pattern" && kCommandNames[*command] != "prove")
    return badInput("--certificate", "This option is for pattern and prove only.");

  // The shell has parted `take=1 - 4` into three words. A pasted link counts from its #.
  const std::string text = join({words->begin() + 1, words->end()}, " ");
  const size_t mark = text.find('#');
  const bool link = mark < text.find('=');
  const Result<Keys> keys = Keys::parse(link ? text.substr(mark + 1) : text);
  if (!keys) return keys.problem();
  request.keys = *keys;
  // These say who plays, and how the page shows the game.
  for (const char* key : {"seats", "lang", "view", "part", "at", "wrap", "show"}) {
    if (link) request.keys.take(key);
  }
  // In a table it only highlights, but it says what a sweep compares.
  if (link && kCommandNames[*command] != "sweep") request.keys.take("against");
  return kCommands[*command](request, out);
}

}  // namespace

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors,
        std::optional<std::chrono::milliseconds> progressAfter) {
  offerAllGames();
  Progress progress(errors, progressAfter);
  std::optional<Failure> failure = answer(arguments, out, progress);
  if (!out.flush()) failure = Failure(Failure::Exit::CannotWrite, "The output could not be written.");
  if (!failure) return 0;
  errors << "lastmarble: " << failure->line << '\n';
  return static_cast<int>(failure->exit);
}

}  // namespace lm::cli
