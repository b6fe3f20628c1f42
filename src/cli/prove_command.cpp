#include <nlohmann/json.hpp>
#include <ostream>

#include "cli/commands.hpp"
#include "solve/research/proof/prover.hpp"
#include "solve/research/proof/theorem_words.hpp"
#include "solve/research/proof/variant_keys.hpp"

namespace lm::cli {
namespace {

nlohmann::ordered_json theoremJson(const proof::Theorem& theorem) {
  using Value = nlohmann::ordered_json;
  constexpr const char* kRelations[] = {"<", "<=", "="};
  const auto list = [](proof::Form form) { return Value::array({form.m, form.n, form.p}); };
  Value regions = Value::array();
  for (const proof::Region& region : theorem.regions) {
    Value when = Value::array();
    for (const auto& [form, relation] : region.when)
      when.push_back(Value::array({list(form), kRelations[static_cast<int>(relation)]}));
    const proof::Outcome& outcome = region.outcome;
    regions.push_back({{"when", when},
                       {"losing", outcome.effect == proof::Effect::Unproved ? Value() : list(outcome.losing)},
                       {"shift", outcome.isShift() ? list(outcome.shift) : Value()}});
  }
  return {{"repeats_from", theorem.coversLargeSpecials ? Value(theorem.repeatsFrom) : Value()}, {"regions", regions}};
}

void printTheorem(const proof::Theorem& theorem, std::ostream& out) {
  out << replaceAll(describeTheorem(theorem).english(), ". ", ".\n") << "\n";
  int number = 0;
  for (const proof::Region& region : theorem.regions) {
    out << "\n"
        << ++number << ". " << describeConditions(region).english() << "\n   "
        << describeOutcome(region.outcome).english() << "\n   Smallest game: "
        << replaceAll(gameKeys(theorem.variant, theorem.smallestGame(region)).link(), "&", " ") << "\n";
  }
}

}  // namespace

std::optional<Failure> prove(const Request& request, std::ostream& out) {
  const Result<proof::Variant> variant = proof::readVariant(request.keys);
  if (!variant) return variant.problem();
  proof::Prover prover(*variant);
  prover.finish();
  if (request.json) out << theoremJson(prover.theorem()).dump() << '\n';
  if (!request.json) printTheorem(prover.theorem(), out);
  return {};
}

}  // namespace lm::cli
