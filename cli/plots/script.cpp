#include "cli/plots/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "cli/base/text.hpp"
#include "cli/plots/gnuplot.hpp"
#include "cli/rows/numbers.hpp"

namespace ecbench::output {
namespace {

// Okabe and Ito's colours, which the colour-blind can tell apart. Lines differ in their marks too.
constexpr const char* colours[] = {"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                   "#d55e00", "#56b4e9", "#000000"};
constexpr int solid_marks[] = {7, 5, 9, 13, 11, 15};  // the number before each is its outline

constexpr int line_height = 17;
constexpr int character_width = 7;
constexpr std::size_t line_characters = 62;

struct Range {
  double least = HUGE_VAL, most = -HUGE_VAL;
  bool whole = true;

  void include(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
    whole = whole && value == std::floor(value);
  }
  /// Room at each end, which is never nothing.
  [[nodiscard]] double margin(double share) const {
    if (most > least) return share * (most - least);
    return most != 0 ? std::abs(most) / 10 : 1;
  }
  [[nodiscard]] bool spans_decades() const { return least > 0 && most > 30 * least; }
};

class Writer {
 public:
  explicit Writer(const Plot& plot) : plot_(plot) {}

  Script finish() {
    if (plot_.shape == Shape::curves) curves();
    if (plot_.shape == Shape::bars) bars();
    if (plot_.shape == Shape::heat_map) heat_map();
    command("plot {}", join(layers_, ", "));
    script_.commands += data_;
    return std::move(script_);
  }

 private:
  template <class... Arguments>
  void command(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    script_.commands += fmt::format(format, std::forward<Arguments>(arguments)...) + '\n';
  }

  /// A gnuplot string that stands for these lines.
  std::string text(const std::vector<std::string>& lines) {
    std::vector<std::string> tokens;
    for (const std::string& line : lines) {
      tokens.push_back(fmt::format("~{}~", script_.texts.size()));
      script_.texts.push_back(line);
    }
    return '"' + join(tokens, "\\n") + '"';
  }
  std::string text(const std::string& line) {
    return text(std::vector{shorten(line, line_characters)});
  }

  static std::vector<std::string> lines_of(const std::string& text, std::size_t width,
                                           std::size_t most) {
    std::vector<std::string> lines = wrap(one_line(text), width);
    if (lines.size() > most) lines[most - 1] = shorten(lines[most - 1] + ' ' + lines[most], width);
    lines.resize(std::min(lines.size(), most));
    return lines;
  }

  void layer(const std::string& style, const std::string& rows, const std::string& name = {}) {
    if (rows.empty()) return;
    layers_.push_back("'-' " + style + (name.empty() ? " notitle" : " title " + text(name)));
    data_ += rows + "e\n";
  }

  [[nodiscard]] int colour_number(const Series& series) const {
    return series.colour >= 0 ? series.colour : static_cast<int>(&series - plot_.series.data());
  }
  [[nodiscard]] std::string colour(const Series& series) const {
    const int number = colour_number(series);
    return fmt::format("lc rgb '{}'",
                       number == Series::grey ? "#777777" : colours[number % std::size(colours)]);
  }

  /// Sets the canvas, title and key around a graph of this height, in pixels.
  void frame(int graph, int left, int below = 2 * line_height + 14) {
    const std::vector<std::string> title = lines_of(plot_.title, line_characters - 9, 3);
    const auto keys = std::count_if(plot_.series.begin(), plot_.series.end(), [](auto& series) {
      return !series.name.empty() && !series.dots.empty();
    });
    const int top = 18 + line_height * static_cast<int>(title.size());
    const int remark = plot_.remark.empty() ? 0 : line_height;
    const int key = 20 * static_cast<int>(keys) + remark + 6;
    const double height = script_.height = top + graph + below + key;
    command("set margins at screen {}, at screen 0.955, at screen {}, at screen {}",
            static_cast<double>(left) / plot_width, (below + key) / height, 1 - top / height);
    command("set label {} at screen 0.02,{} font 'sans-serif Bold,13'", text(title),
            1 - 15 / height);
    command("set label {} at screen 0.02,{} font ',12' tc rgb '#555555'", text(plot_.remark),
            12 / height);
    command("set key at screen 0.02,{} left top horizontal maxcols 1 Left reverse samplen 2",
            key / height);
    command("set border 3 lc rgb '#555555'\nset tics nomirror out scale 0.6,0.3");
    command("set xtics offset 0,0.4\nset ytics offset 0.6,0\nset pointintervalbox 0");
    command("set style line 9 lc rgb '#dddddd' lw 1\nset style fill solid noborder");
  }

  void y_label(const std::string& label) {
    command("set label {} at screen 0.035, graph 0.5 center rotate by 90",
            text(lines_of(label, 32, 2)));
  }

  /// Large numbers are shown in thousands or millions. Returns the divisor.
  double label_axis(char axis, const std::string& label, const Range& range, bool logarithmic) {
    const double size = logarithmic ? 1 : std::max(std::abs(range.least), std::abs(range.most));
    const double divisor = size >= 1e9 ? 1e9 : size >= 1e6 ? 1e6 : size >= 1e4 ? 1e3 : 1;
    const char* unit = divisor == 1e9   ? ", billions"
                       : divisor == 1e6 ? ", millions"
                       : divisor == 1e3 ? ", thousands"
                                        : "";
    if (axis == 'x') command("set xlabel {} offset 0,0.9", text(label + unit));
    if (axis == 'y') y_label(label + unit);
    command("set format {} '{}'", axis, logarithmic && range.least >= 1 ? "%.0s%c" : "%g");
    if (logarithmic) command("set logscale {}", axis);
    return divisor;
  }

  void name_tics(char axis, const std::vector<std::string>& names, std::size_t width,
                 const char* options) {
    std::vector<std::string> tics;
    for (const std::string& name : names) {
      tics.push_back(fmt::format("{} {}", text(lines_of(name, width, 2)), tics.size()));
    }
    command("set {}tics ({}) {}", axis, join(tics, ", "), options);
  }

  void curves() {
    Range x, y;
    for (const Series& series : plot_.series) {
      for (const Dot& dot : series.dots) {
        x.include(dot.x);
        y.include(dot.y);
      }
    }
    const bool named = !plot_.x_names.empty();
    const bool bytes = plot_.x_in_bytes && x.least >= 1;
    const bool log_x = bytes || plot_.log_log || (plot_.may_be_logarithmic && x.spans_decades());
    const bool log_y = plot_.log_log || (y.spans_decades() && y.most > 1);  // not probabilities
    frame(plot_.log_log ? 300 : 230, 92, named ? 4 * line_height + 4 : 2 * line_height + 14);
    const double x_unit = label_axis('x', plot_.x_label, x, log_x);
    const double y_unit = label_axis('y', plot_.y_label, y, log_y);
    command("set grid back xtics ytics ls 9");
    if (!log_y) {
      const bool from_zero = plot_.from_zero && y.least >= 0;
      const double margin = y.margin(0.06);
      command("set yrange [{}:{}]", from_zero ? 0 : (y.least - margin) / y_unit,
              (from_zero ? std::max(1.08 * y.most, y.most + margin) : y.most + margin) / y_unit);
    }
    if (!log_x) {
      const double margin = x.margin(named ? 0.25 : 0.04);
      command("set xrange [{}:{}]", (x.least - margin) / x_unit, (x.most + margin) / x_unit);
      if (x.whole && x.most - x.least <= 12 && x_unit == 1) command("set xtics 1");
    }
    if (bytes) byte_tics(x);
    if (named) file_tics();
    if (plot_.log_log) log_log_tics(x, y);
    for (const Divide& divide : plot_.divides) {
      const double place = divide.x / x_unit;
      command("set arrow from {0}, graph 0 to {0}, graph 1 nohead dt 2 lc rgb '#555555'", place);
      command("set label {} at {}, graph 0.02 left rotate by 90 offset 0.9,0 front font ',11'",
              text(divide.label), place);
    }
    for (const Series& series : plot_.series) curve(series, x_unit, y_unit);
  }

  void log_log_tics(const Range& x, const Range& y) {
    const int first = std::ilogb(x.least), last = std::ilogb(x.most);
    std::vector<std::string> tics;
    for (int power = first; power <= last; power += (last - first) / 9 + 1) {
      const std::string name =
          power <= 16 ? std::to_string(1 << std::max(power, 0)) : fmt::format("2^{}", power);
      tics.push_back(fmt::format("{} {}", text(name), std::exp2(power)));
    }
    command("set xrange [{}:{}]\nset xtics ({}) font ',11'", std::exp2(first) / 1.3, x.most * 1.3,
            join(tics, ", "));
    const double least = y.least / 1.3, most = y.most * 1.5;
    const std::vector<double> steps =
        most < 10 * least ? std::vector<double>{1, 2, 3, 4, 5, 7} : std::vector<double>{1, 2, 5};
    tics.clear();
    for (int power = static_cast<int>(std::floor(std::log10(least))); power < std::log10(most);
         ++power) {
      for (const double step : steps) tics.push_back(fmt::format("{}", step * std::pow(10, power)));
    }
    command("set yrange [{}:{}]\nset ytics ({})", least, most, join(tics, ", "));
  }

  void byte_tics(const Range& x) {
    const double least = x.least / 1.5, most = x.most * 1.5;
    const int last = std::ilogb(most), step = (last - std::ilogb(least)) / 6 + 1;
    std::vector<std::string> tics;
    for (int power = last; power >= 0; power -= step) {
      const double bytes = std::exp2(power);
      tics.push_back(fmt::format(
          "{} {}", text(replace_all(replace_all(rounded_bytes(bytes), ".00", ""), ".0", "")),
          bytes));
    }
    command("set xrange [{}:{}]\nset xtics ({})", least, most, join(tics, ", "));
  }

  /// Names up to five of the files.
  void file_tics() {
    std::vector<std::string> names = plot_.x_names;
    const std::size_t step = (names.size() + 4) / 5,
                      width = 50 / std::min<std::size_t>(names.size(), 5);
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (i % step != 0) names[i].clear();
    }
    name_tics('x', names, width, "");
  }

  void curve(const Series& series, double x_unit, double y_unit) {
    std::string dots, intervals;
    for (const Dot& dot : series.dots) {
      const std::string place = fmt::format("{} {}", dot.x / x_unit, dot.y / y_unit);
      dots += place + '\n';
      if (dot.low && dot.high)
        intervals += fmt::format("{} {} {}\n", place, *dot.low / y_unit, *dot.high / y_unit);
    }
    const int mark = solid_marks[colour_number(series) % std::size(solid_marks)];
    const std::map<Mark, std::string> styles = {
        {Mark::line,
         fmt::format("linespoints lw 1.6 pt {} ps {}", mark, series.dots.size() > 20 ? 0.45 : 0.8)},
        {Mark::ringed_line, "linespoints lw 1 dt 3 pt 6 ps 1.5"},
        {Mark::steps, "steps lw 1.6"},
        {Mark::dots, fmt::format("points pt {} ps 1.1", mark)},
        {Mark::rings, series.colour == Series::grey ? "points pt 6 ps 0.6"
                                                    : fmt::format("points pt {} ps 1.2", mark - 1)},
        {Mark::columns, "boxes"}};
    if (series.mark == Mark::columns) command("set boxwidth 0.85 absolute");
    layer("with yerrorbars pt 0 " + colour(series), intervals);
    layer("with " + styles.at(series.mark) + ' ' + colour(series), dots, series.name);
  }

  /// Each bar has its name above it, which leaves long names the whole width.
  void bars() {
    Range x;
    x.include(0);
    std::vector<double> ends(plot_.rows.size());
    for (const Series& series : plot_.series) {
      for (const Dot& dot : series.dots) {
        x.include(ends[static_cast<std::size_t>(dot.y)] += dot.x);
        if (dot.low && dot.high) {
          x.include(*dot.low);
          x.include(*dot.high);
        }
      }
    }
    frame(33 * static_cast<int>(ends.size()), 20);
    const double unit = label_axis('x', plot_.x_label, x, false);
    const double span = x.most > x.least ? x.most - x.least : 1;
    command("set xrange [{}:{}]", (x.least < 0 ? x.least - 0.03 * span : 0) / unit,
            (x.most + 0.03 * span) / unit);
    command("set yrange [{}.4:-0.6]\nunset ytics\nset border 1\nset grid back xtics ls 9",
            ends.size() - 1);
    std::fill(ends.begin(), ends.end(), 0);
    std::size_t widest_figure = 0;
    for (const Series& series : plot_.series) {
      for (const Dot& dot : series.dots)
        widest_figure = std::max(widest_figure, width_of(dot.label));
    }
    const std::size_t room = line_characters + 6 - std::min(widest_figure + 2, line_characters / 2);
    for (const Series& series : plot_.series) bar_series(series, ends, unit);
    for (std::size_t i = 0; i < ends.size(); ++i) {
      command("set label {} at graph 0, first {}-0.3 front font ',12'",
              text(std::vector{shorten(plot_.rows[i], room)}), i);
    }
  }

  void bar_series(const Series& series, std::vector<double>& ends, double unit) {
    std::string boxes, intervals;
    for (const Dot& dot : series.dots) {
      double& end = ends[static_cast<std::size_t>(dot.y)];
      boxes += fmt::format("0 0 {} {} {} {}\n", end / unit, (end + dot.x) / unit, dot.y - 0.06,
                           dot.y + 0.3);
      end += dot.x;
      if (dot.low && dot.high) {
        intervals += fmt::format("{} {} {} {}\n", end / unit, dot.y + 0.12, *dot.low / unit,
                                 *dot.high / unit);
      }
      if (dot.label.empty()) continue;
      command("set label {} at graph 1, first {} right front font ',12'", text(dot.label),
              dot.y - 0.3);
    }
    layer("using ($3):($5):3:4:5:6 with boxxyerror " + colour(series), boxes, series.name);
    layer("with xerrorbars pt 0 lw 1.3 lc rgb '#000000'", intervals);
  }

  void heat_map() {
    constexpr std::size_t name_width = 21;
    std::size_t widest = 0;
    for (const std::string& name : plot_.rows) widest = std::max(widest, width_of(name));
    const bool slanted = std::any_of(plot_.columns.begin(), plot_.columns.end(),
                                     [](auto& name) { return name.size() > 4; });
    const int left = character_width * static_cast<int>(std::min(widest, name_width)) +
                     (plot_.y_label.empty() ? 20 : 44);
    const int step = plot_.rows.size() > 16 && widest <= name_width ? 15 : 34;
    const int graph =
        std::max(step * static_cast<int>(plot_.rows.size()), plot_.y_label.empty() ? 0 : 200);
    frame(graph, std::max(left, 110), slanted ? 108 : 48);
    command("set label {} at screen 0.5,{} center", text(plot_.x_label),
            (plot_.remark.empty() ? 16.0 : 33.0) / script_.height);
    y_label(plot_.y_label);
    command("set xrange [-0.5:{0}-0.5]\nset yrange [{1}-0.5:-0.5]", plot_.columns.size(),
            plot_.rows.size());
    name_tics('x', plot_.columns, name_width,
              slanted ? "rotate by 35 right font ',12'" : "font ',12'");
    std::string squares, labels;
    for (std::size_t i = 0; i < plot_.rows.size(); ++i) {
      const std::vector<std::string> lines = lines_of(plot_.rows[i], name_width, 2);
      command("set label {} at graph -0.02, first {} right offset 0,{} font ',12'", text(lines), i,
              lines.size() > 1 ? 0.45 : 0);
    }
    double hottest = 0;
    for (const Dot& dot : plot_.series[0].dots) {
      hottest = std::max(hottest, dot.heat);
      squares += fmt::format("{} {} 0.48 0.46 {}\n", dot.x, dot.y, dot.heat);
      if (!dot.label.empty()) labels += fmt::format("{} {} {}\n", dot.x, dot.y, text(dot.label));
    }
    // One hue, light enough everywhere for black text.
    command("set palette defined (0 '#eff6fc', 1 '#3d95d1')\nset cbrange [0:{}]",
            hottest > 0 ? hottest : 1);
    command("unset colorbox\nunset ytics");
    layer("using 1:2:3:4:5 with boxxyerror lc palette", squares);
    layer("using 1:2:3 with labels font ',12'", labels);
  }

  const Plot& plot_;
  Script script_;
  std::vector<std::string> layers_;
  std::string data_;
};

}  // namespace

Script script_of(const Plot& plot) { return Writer(plot).finish(); }

}  // namespace ecbench::output
