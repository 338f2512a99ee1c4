#pragma once

#include <string>
#include <string_view>

namespace connect4::forms {

/// Whether `toPlainText` would change nothing.
bool isPlainText(std::string_view text);

/// Undoes what terminals, editors and chats do to text: colours, other line ends, no-break spaces,
/// wide digits, emoji styles and box-drawing characters. Throws `Refusal` if it is not text.
std::string toPlainText(std::string_view text);

/// What stands inside a Markdown fence, or the list inside a call or after `=`. Else all of it.
std::string_view withoutCode(std::string_view text);

/// The lines without their `#` comments, and without those that are then blank.
std::string withoutComments(std::string_view text);

}  // namespace connect4::forms
