#include "editor/app/cli/console.h"

#include "editor/core/files/files.h"

#include <iostream>

namespace mimica::cli {

void print(std::string_view bytes) {
    if (!(std::cout << bytes << std::flush)) {
        throw CommandError("mimica: standard output cannot be written.");
    }
}

bool isStandardOutput(const QString& path) {
    // Saving to /dev/stdout would replace a file that it is redirected to, and lose what is printed afterwards.
    return path == u"-" || path == u"/dev/stdout";
}

void writeOutput(std::string_view bytes, const QString& path) {
    if (isStandardOutput(path)) {
        print(bytes);
    } else {
        orFileError(path, saveBytes(bytes, path));
    }
}

int reportingErrors(const std::function<int()>& command) {
    try {
        return command();
    } catch (const CommandError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "mimica: there is not enough memory.\n";
    }
    return status::failed;
}

} // namespace mimica::cli
