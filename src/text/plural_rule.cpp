#include "text/plural_rule.hpp"

namespace lm {
namespace {

struct Operator {
  std::string_view sign;
  int binding;
  int64_t (*apply)(int64_t, int64_t);
};

constexpr Operator kOperators[] = {
    {"||", 1, [](int64_t a, int64_t b) -> int64_t { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](int64_t a, int64_t b) -> int64_t { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](int64_t a, int64_t b) -> int64_t { return a == b ? 1 : 0; }},
    {"!=", 3, [](int64_t a, int64_t b) -> int64_t { return a != b ? 1 : 0; }},
    {"<=", 4, [](int64_t a, int64_t b) -> int64_t { return a <= b ? 1 : 0; }},
    {">=", 4, [](int64_t a, int64_t b) -> int64_t { return a >= b ? 1 : 0; }},
    {"<", 4, [](int64_t a, int64_t b) -> int64_t { return a < b ? 1 : 0; }},
    {">", 4, [](int64_t a, int64_t b) -> int64_t { return a > b ? 1 : 0; }},
    {"+", 5, [](int64_t a, int64_t b) { return a + b; }},
    {"-", 5, [](int64_t a, int64_t b) { return a - b; }},
    {"*", 6, [](int64_t a, int64_t b) { return a * b; }},
    {"/", 6, [](int64_t a, int64_t b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](int64_t a, int64_t b) { return b == 0 ? 0 : a % b; }},
};

/// Works the rule out as it reads it. msgfmt has already checked that it is well formed.
struct RuleEvaluator {
  std::string_view rest;
  int64_t count;

  bool take(std::string_view sign) {
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    if (!rest.starts_with(sign)) return false;
    rest.remove_prefix(sign.size());
    return true;
  }

  int64_t operand() {
    if (take("n")) return count;
    if (take("!")) return operand() == 0 ? 1 : 0;
    if (take("(")) {
      const int64_t inner = choice();
      take(")");
      return inner;
    }
    int64_t number = 0;
    for (; !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; rest.remove_prefix(1))
      number = number * 10 + (rest[0] - '0');
    return number;
  }

  const Operator* takeOperator(int weakest) {
    for (const Operator& each : kOperators) {
      if (each.binding >= weakest && take(each.sign)) return &each;
    }
    return nullptr;
  }

  int64_t chain(int weakest) {
    int64_t value = operand();
    while (const Operator* next = takeOperator(weakest)) value = next->apply(value, chain(next->binding + 1));
    return value;
  }

  int64_t choice() {
    const int64_t condition = chain(1);
    if (!take("?")) return condition;
    const int64_t whenTrue = choice();
    take(":");
    const int64_t whenFalse = choice();
    return condition != 0 ? whenTrue : whenFalse;
  }
};

}  // namespace

int64_t pluralForm(std::string_view rule, int64_t count) {
  return RuleEvaluator{rule, count < 0 ? -count : count}.choice();
}

}  // namespace lm
