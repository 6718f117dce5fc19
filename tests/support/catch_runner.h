#pragma once

/// Runs the tests that the command line selects. Catch2 2 is slow to compile, so this is its one home.
int runTests(int argc, char** argv);
