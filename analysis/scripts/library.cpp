// A C function. A copy of this process gets its answers, so that a crash or a hang is only a
// failure. The function is called here too, for its time, on scalars that it has answered there.
#include <dlfcn.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstring>

#include "analysis/scripts/script_file.hpp"
#include "ecbench/recode.h"

namespace ecbench {
namespace {

static_assert(ECBENCH_MOST_ITEMS == ScriptList::most_items);

using RecodeFunction = decltype(&ecbench_recode);
using Words = std::array<std::uint64_t, sizeof(Scalar) / sizeof(std::uint64_t) + 3>;

Words words_of(ScalarIn number) {
  Words words{};
  std::memcpy(words.data(), number.limbs, number.size * sizeof(Limb));
  return words;
}

std::string spelled_item(const ecbench_item& item, int scalars) {
  switch (item.kind) {
    case ECBENCH_CHAIN:
      return "chain";
    case ECBENCH_SUM:
      return fmt::format("{}+{}", item.a, item.b);
    case ECBENCH_DIFFERENCE:
      return fmt::format("{}-{}", item.a, item.b);
    case ECBENCH_MULTIPLE:
      return fmt::format("{}*{}", item.a, item.b);
    default:
      break;
  }
  const std::string radix = item.kind == ECBENCH_DIGIT ? "" : fmt::format(":{}", item.kind);
  return (scalars == 2 ? fmt::format("{},{}", item.a, item.b) : std::to_string(item.a)) + radix;
}

/// In the copy.
[[noreturn]] void give_up(const std::string& cause) {
  if (!cause.empty()) fmt::print(stderr, "{}\n", cause);
  std::fflush(nullptr);
  _exit(1);
}

void write_line(int descriptor, const std::string& line) {
  if (dprintf(descriptor, "%s\n", line.c_str()) < 0) give_up("");
}

class LibraryScript final : public ScriptFile {
 public:
  explicit LibraryScript(ScriptSource source) : ScriptFile(std::move(source)) {
    for (const std::string& parameter : source_.parameters)
      parameters_.push_back(parameter.c_str());
    parameters_.push_back(nullptr);
  }

  [[nodiscard]] bool runs_in_process() const override { return true; }

  void recode_in_process(const ScalarsIn& k, const Scalar& order) const override {
    std::call_once(loaded_, [&] { function_ = find(scalars()); });
    if (function_ == nullptr) throw CheckFailed(name + " can no longer be loaded");
    call(function_, k, order);
  }

 private:
  /// Null where there is none. The library stays loaded.
  [[nodiscard]] RecodeFunction find(int scalars) const {
    void* const library = dlopen(source_.path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) return nullptr;
    return reinterpret_cast<RecodeFunction>(
        dlsym(library, scalars == 2 ? "ecbench_recode_two" : "ecbench_recode"));
  }

  static ecbench_item* list() {
    thread_local std::vector<ecbench_item> items(ECBENCH_MOST_ITEMS);
    return items.data();
  }

  int call(RecodeFunction function, const ScalarsIn& k, const Scalar& order) const {
    const ScalarIn second = k.size == 2 ? k[1] : ScalarIn{k.limbs, 0};
    const auto bits = static_cast<std::size_t>(joint_length(k[0], second));
    if (bits == 0) return 0;
    const Words first_words = words_of(k[0]), second_words = words_of(second),
                order_words = words_of(order);
    const ecbench_question question{first_words.data(), second_words.data(), order_words.data(),
                                    bits, parameters_.data()};
    return function(&question, list());
  }

  [[nodiscard]] int find_scalars() const override {
    Conversation talk(name, stand_in_order(), [&](int /*questions*/, int answers) {
      if (find(2) != nullptr) return write_line(answers, "2");
      if (find(1) != nullptr) return write_line(answers, "1");
      give_up(dlerror());
    });
    return talk.answers_to(std::array<std::string, 1>{""})[0] == "2" ? 2 : 1;
  }

  void answer_question(RecodeFunction function, const std::string& question, const Scalar& order,
                       int answers) const {
    const std::size_t space = question.find(' ');
    std::vector<Scalar> k = {to_scalar(Integer(question.substr(0, space)))};
    if (space != std::string::npos) k.push_back(to_scalar(Integer(question.substr(space + 1))));
    const int count = call(function, k, order);
    if (count > ECBENCH_MOST_ITEMS)
      give_up(fmt::format("it returned {}, which is more than a list holds", count));
    if (count < 0) give_up("");
    std::string line;
    for (const ecbench_item& item : std::span(list(), count)) {
      line += (line.empty() ? "" : " ") + spelled_item(item, scalars());
    }
    write_line(answers, line);
  }

  [[nodiscard]] std::vector<std::string> converse(std::span<const std::string> questions,
                                                  const Integer& order) const override {
    Conversation talk(name, order, [&](int /*questions*/, int answers) {
      const RecodeFunction function = find(scalars());
      if (function == nullptr) give_up(dlerror());
      for (const std::string& question : questions)
        answer_question(function, question, to_scalar(order), answers);
    });
    std::vector<std::string> lines = talk.answers_to(questions);
    talk.show_remarks();
    return lines;
  }

  std::vector<const char*> parameters_;
  mutable std::once_flag loaded_;
  mutable RecodeFunction function_ = nullptr;
};

}  // namespace

std::shared_ptr<UserScript> library_script(ScriptSource source) {
  return std::make_shared<LibraryScript>(std::move(source));
}

}  // namespace ecbench
