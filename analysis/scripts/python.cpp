// A Python function. One interpreter stays alive between questions.
#include <fmt/format.h>
#include <unistd.h>

#include "analysis/scripts/script_file.hpp"

namespace ecbench {
namespace {

/// Its arguments are the two descriptors, the file and the parameters. An empty question asks for
/// the number of scalars.
constexpr const char* python_driver = R"python(
import sys
sys.path = [folder for folder in sys.path if folder]
import importlib.machinery, importlib.util, itertools, os

def value(text):
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            pass
    return {"true": True, "false": False}.get(text.lower(), text)

def spelled(item):
    return ",".join(map(str, item)) if isinstance(item, (tuple, list)) else str(item)

def takes_two(recode, parameters):
    import inspect
    second = list(inspect.signature(recode).parameters.values())[1:2]
    return any(p.kind <= p.POSITIONAL_OR_KEYWORD and p.name == "l" not in parameters for p in second)

def serve(questions, answers, path, *pairs):
    parameters = {k.replace("-", "_"): value(v) for k, v in (p.split("=", 1) for p in pairs)}
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))
    loader = importlib.machinery.SourceFileLoader("script", path)
    module = importlib.util.module_from_spec(importlib.util.spec_from_file_location("script", path, loader=loader))
    sys.modules["script"] = module
    loader.exec_module(module)
    if not callable(getattr(module, "recode", None)):
        sys.exit("it defines no function recode(k)")
    out = open(int(answers), "w", buffering=1)
    for line in open(int(questions)):
        if not line.strip():
            out.write("2\n" if takes_two(module.recode, parameters) else "1\n")
            continue
        items = module.recode(*map(int, line.split()), **parameters)
        if not hasattr(items, "__iter__"):
            sys.exit(f"recode returned {items!r}, and not a list")
        if not isinstance(items, str):
            items = " ".join(map(spelled, itertools.islice(items, 1 << 16)))
        out.write(items.replace("\n", " ") + "\n")

script = sys.argv[3]
try:
    serve(*sys.argv[1:])
except Exception as error:
    import traceback
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == script]
    place = f", at line {lines[-1]}" if lines else ""
    sys.exit("\n" + " ".join(f"{type(error).__name__}: {error}{place}".split()))
)python";

/// The interpreter of the script that was last asked. It ends with the thread that started it, and
/// a copy of this process must leave it to its parent.
struct Interpreter {
  ~Interpreter() { end(); }

  void end() {
    if (process != getpid()) static_cast<void>(talk.release());
    talk.reset();
  }

  std::unique_ptr<Conversation> talk;
  std::string started_for;
  pid_t process = 0;
};

class PythonScript final : public ScriptFile {
 public:
  using ScriptFile::ScriptFile;

 private:
  [[nodiscard]] std::unique_ptr<Conversation> start(const Integer& order) const {
    return std::make_unique<Conversation>(name, order, [&](int questions, int answers) {
      std::vector<std::string> arguments = {"python3",
                                            "-B",
                                            "-u",
                                            "-c",
                                            python_driver,
                                            std::to_string(questions),
                                            std::to_string(answers),
                                            source_.path.string()};
      arguments.insert(arguments.end(), source_.parameters.begin(), source_.parameters.end());
      become(std::move(arguments));
    });
  }

  [[nodiscard]] int find_scalars() const override {
    const std::array<std::string, 1> how_many{""};
    const std::unique_ptr<Conversation> talk = start(stand_in_order());
    talk->send(how_many);
    try {
      return talk->answers_to(how_many)[0] == "2" ? 2 : 1;
    } catch (const CheckFailed& error) {
      if (std::string_view(error.what()).find("cannot run python3") == std::string_view::npos)
        throw;
      throw Missing("a .py script needs python3", "python3");
    }
  }

  [[nodiscard]] std::vector<std::string> converse(std::span<const std::string> questions,
                                                  const Integer& order) const override {
    thread_local Interpreter own;
    const std::string purpose = fmt::format("{}\n{}{}", source_.path.string(),
                                            as_lines(source_.parameters), order.get_str());
    if (!own.talk || own.process != getpid() || own.started_for != purpose) {
      own.end();
      own.talk = start(order);
      own.started_for = purpose;
      own.process = getpid();
    }
    try {
      own.talk->send(questions);
      std::vector<std::string> lines = own.talk->answers_to(questions);
      own.talk->show_remarks();
      return lines;
    } catch (const CheckFailed&) {
      own.end();
      throw;
    }
  }
};

}  // namespace

std::shared_ptr<UserScript> python_script(ScriptSource source) {
  return std::make_shared<PythonScript>(std::move(source));
}

}  // namespace ecbench
