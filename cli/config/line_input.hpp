// A text file line by line, as its pieces arrive.
#pragma once

#include <string>
#include <string_view>

#include "cli/base/text_file.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

/// Every member throws InputError.
class LineInput {
 public:
  LineInput(const std::string& path, std::size_t max_line_bytes)
      : input_(path), max_line_bytes_(max_line_bytes) {}

  [[nodiscard]] const std::string& name() const { return input_.name(); }
  /// Of the last line that was handed out, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] bool has_ended() const { return ended_; }

  /// Drops `lines`, and waits for more. False when the input had ended before.
  bool read_more();
  /// The whole lines that have arrived, each with its line end.
  [[nodiscard]] std::string_view lines() const { return {pending_.data(), whole_}; }

  /// Hands out `lines`, and adds the place to what `take` throws about its input.
  template <class Take>
  void for_each_line(Take take) {
    const std::string_view all = lines();
    try {
      for (std::size_t at = 0, end = 0; at < all.size(); at = end + 1) {
        end = all.find('\n', at);
        ++number_;
        take(all.substr(at, end - at));
      }
    } catch (const CheckFailed&) {
      throw;
    } catch (const std::runtime_error& error) {
      fail(number_, error.what());
    }
  }

 private:
  [[noreturn]] void fail(std::size_t line, const std::string& cause) const;

  TextInput input_;
  std::size_t max_line_bytes_;
  std::string pending_;
  std::size_t whole_ = 0, number_ = 0;
  bool ended_ = false;
};

}  // namespace ecbench
