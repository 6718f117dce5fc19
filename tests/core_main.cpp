#include "tests/support/catch_runner.h"

int main(int argc, char** argv) {
    return runTests(argc, argv);
}
