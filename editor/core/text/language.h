#pragma once

#include <QString>

#include <string>
#include <vector>

/// The languages that the studio speaks. The command line speaks English, so that scripts can read it.
namespace mimica::language {

struct Choice {
    QString code;
    /// The language's name, written in that language.
    QString name;
};

[[nodiscard]] std::vector<Choice> all();

/// Sets the language of all texts that are created afterwards. An empty code means the system's language, or English if
/// Mimica lacks that.
void use(const QString& code);

/// Translates a title, note or name from the samples or the picture library into the current language.
[[nodiscard]] std::string ofContent(const std::string& english);

} // namespace mimica::language
