#include "tests/support/catch_runner.h"

#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.h"

int runTests(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}
