#include "editor/app/cli/command_line.h"

int main(int argc, char** argv) {
    return mimica::cli::runCommandLine(argc, argv);
}
