#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

// In place of std::function, which costs the compiler some 70 ms for each lambda: a third of the page's build.
namespace lm {

template <class Signature>
class Borrowed;

/// A lambda that is only called before the function that takes it returns.
template <class Result, class... Arguments>
class Borrowed<Result(Arguments...)> {
 public:
  template <class Lambda>
  Borrowed(const Lambda& lambda)
      : lambda_(&lambda), call_([](const void* borrowed, Arguments... arguments) {
          return static_cast<Result>((*static_cast<const Lambda*>(borrowed))(std::forward<Arguments>(arguments)...));
        }) {}

  Result operator()(Arguments... arguments) const { return call_(lambda_, std::forward<Arguments>(arguments)...); }

 private:
  const void* lambda_;
  Result (*call_)(const void*, Arguments...);
};

template <class Signature>
class Callback;

/// A lambda that is kept for later, or none. Copies share it.
template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
 public:
  Callback(std::nullptr_t = nullptr) {}
  template <class Lambda>
    requires std::is_invocable_v<const Lambda&, Arguments...>
  Callback(Lambda lambda) : body_(static_cast<const Body*>(new BodyOf<Lambda>(std::move(lambda)))) {}

  explicit operator bool() const { return body_ != nullptr; }
  Result operator()(Arguments... arguments) const { return body_->call(std::forward<Arguments>(arguments)...); }

 private:
  struct Body {
    virtual ~Body() = default;
    virtual Result call(Arguments... arguments) const = 0;
  };

  template <class Lambda>
  struct BodyOf final : Body {
    explicit BodyOf(Lambda kept) : lambda(std::move(kept)) {}
    Result call(Arguments... arguments) const override {
      return static_cast<Result>(lambda(std::forward<Arguments>(arguments)...));
    }
    Lambda lambda;
  };

  std::shared_ptr<const Body> body_;
};

}  // namespace lm
