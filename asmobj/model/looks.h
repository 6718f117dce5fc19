#pragma once

#include "asmobj/support/id.h"

#include <string>
#include <string_view>
#include <vector>

namespace mimica {

/// A text that the characters of a class show in place of a picture.
struct Label {
    /// It may name values; see text_template.h.
    std::string text;
    bool isButton = false;
    /// The colour of a plain label's letters, or of a button's face, as "#rrggbb".
    std::string colour = "#ffffff";

    bool operator==(const Label&) const = default;
};

/// Pictures that the characters of a class are drawn with in turn. Rules cannot see which one is showing.
struct FlipBook {
    /// In both projects and ASM-OBJ, they are given by id. There are at least two.
    std::vector<Id> pictures;
    double perSecond = 6;
    bool onlyWhileMoving = false;

    bool operator==(const FlipBook&) const = default;
};

/// Attributes with these names give each character of a class its own look. The first two are Reals, in percent, and
/// the third is a Boolean.
inline constexpr std::string_view sizeAttribute = "#size";
inline constexpr std::string_view opacityAttribute = "#opacity";
inline constexpr std::string_view hiddenAttribute = "#hidden";

/// These two Reals give a character a pen: the width of its trail in pixels, which is 0 while the pen is up, and its
/// ink, which is a hue in degrees or one of the two numbers below.
inline constexpr std::string_view penAttribute = "#pen";
inline constexpr std::string_view inkAttribute = "#ink";
inline constexpr double blackInk = -1;
inline constexpr double whiteInk = -2;

} // namespace mimica
