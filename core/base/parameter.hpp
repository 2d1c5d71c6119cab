// Typed parameters, as users write them after a name: `name:key=value,...`.
#pragma once

#include <any>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ecbench {

/// A value that is neither a flag nor a number. Words are the same when their spelling is.
struct Word {
  std::string text;
  std::any meaning;  ///< what the code reads, where the spelling is not enough

  bool operator==(const Word& other) const { return text == other.text; }
};

using ParameterValue = std::variant<bool, int, Word>;

/// Leaves a parameter to its owner's choice. As a default, it is one of the parameter's words.
inline const Word automatic{"auto"};

/// The one spelling of a value.
std::string text_of(const ParameterValue& value);

/// All that is known of a parameter. Parsing, help, sweeps and searches read it from here.
struct Parameter {
  enum class Type {
    flag,
    integer,
    choice,
    formula,  ///< text with a grammar of its own
    path,     ///< its case and inner spaces are kept
  };

  std::string name;
  std::string description;
  Type type;
  ParameterValue fallback;  ///< the default
  int least = 0, most = 0;  ///< of an integer
  std::vector<Word> words;  ///< the choices; other values of a flag or integer; formulas to try
  /// Of a formula: what it looks like, and its parser, which throws InputError.
  std::string grammar;
  std::function<Word(std::string_view)> parser;
  /// Otherwise it stays unset unless it is given, and so out of the text of its owner.
  bool spelled_at_default = true;

  /// For people: "2 to 16", "true or false".
  [[nodiscard]] std::string range() const;
  /// Every value of a flag, an integer or a choice, without `auto` and an integer's words. Of a
  /// formula, its words.
  [[nodiscard]] std::vector<ParameterValue> values() const;
  /// What a user typed. Throws InputError.
  [[nodiscard]] ParameterValue parse(std::string_view typed) const;
};

Parameter flag_parameter(std::string name, ParameterValue fallback, std::string description);
/// `words` are further values, such as `best`.
Parameter integer_parameter(std::string name, int least, int most, ParameterValue fallback,
                            std::string description, std::vector<Word> words = {});
Parameter choice_parameter(std::string name, std::vector<Word> choices, const std::string& fallback,
                           std::string description);

/// Values for some or all of the parameters of one owner, such as an algorithm.
class Arguments {
 public:
  /// Both outlive the arguments. An `open` owner also takes keys that it has not declared.
  Arguments(std::string_view owner, std::span<const Parameter> parameters, bool open = false)
      : owner_(owner), parameters_(parameters), open_(open) {}

  [[nodiscard]] std::string name() const { return std::string(owner_); }
  /// `name:key=value,...` with the parameters that are set, in their declared order.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::span<const Parameter> parameters() const { return parameters_; }

  /// Those keys, with their values as they were typed.
  [[nodiscard]] const std::map<std::string, std::string>& undeclared() const { return undeclared_; }

  /// Reads what a user typed: one value, or the list after the colon of `text`. Both throw
  /// InputError, also for a key that is already set.
  void parse(std::string_view key, std::string_view typed);
  void parse_list(std::string_view text);

  /// Sets or replaces a value of the parameter's type. Throws InputError when it is out of range.
  void set(const std::string& key, const ParameterValue& value);
  /// Settles a parameter that is still `auto`, and leaves any other value alone.
  void choose(const std::string& key, const ParameterValue& value);
  void fill_defaults();
  /// Leaves out a parameter that has no bearing.
  void forget(const std::string& key) { values_.erase(key); }

  [[nodiscard]] bool empty() const { return values_.empty() && undeclared_.empty(); }
  [[nodiscard]] bool has(const std::string& key) const { return values_.contains(key); }
  /// False also where the owner has no such parameter.
  [[nodiscard]] bool is(const std::string& key, const ParameterValue& value) const;
  /// Whether every value of `other` is set here too.
  [[nodiscard]] bool includes(const Arguments& other) const;

  [[nodiscard]] bool flag(const std::string& key) const { return is(key, true); }
  [[nodiscard]] int integer(const std::string& key) const { return std::get<int>(values_.at(key)); }
  [[nodiscard]] const Word& word(const std::string& key) const {
    return std::get<Word>(values_.at(key));
  }
  template <class T>
  [[nodiscard]] const T& meaning(const std::string& key) const {
    return std::any_cast<const T&>(word(key).meaning);
  }

 private:
  void parse_undeclared(const std::string& key, std::string_view value);
  [[nodiscard]] const Parameter& declared(std::string_view key) const;
  [[nodiscard]] std::string subject(const Parameter& parameter) const;

  std::string_view owner_;
  std::span<const Parameter> parameters_;
  bool open_;
  std::map<std::string, ParameterValue> values_;
  std::map<std::string, std::string> undeclared_;
};

/// The entry of `names` that stands before the colon of `text`. Throws InputError.
std::string owner_name(std::string_view what, std::string_view text,
                       const std::vector<std::string>& names);

}  // namespace ecbench
