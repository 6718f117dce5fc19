#include "editor/cli/console.h"

#include <iostream>

namespace mimica::cli {

void printLine(std::string_view line) {
    if (!(std::cout << line << '\n' << std::flush)) {
        throw CommandError("mimica: standard output cannot be written.");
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
