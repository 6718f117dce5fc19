#pragma once

#include <QString>

#include <string>
#include <vector>

/// The languages that the studio speaks. The command line speaks English, so that scripts can read it.
namespace mimica::language {

struct Choice {
    QString code;
    /// In the language itself.
    QString name;
};

[[nodiscard]] std::vector<Choice> all();

/// For all that is made from now on. An empty code means the system's language, or English where Mimica lacks that.
void use(const QString& code);

/// A title, note or name from the samples or the picture library, in the present language.
[[nodiscard]] std::string ofContent(const std::string& english);

} // namespace mimica::language
