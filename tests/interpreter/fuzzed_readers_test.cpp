#include "tests/fuzz/mutator.h"
#include "tests/fuzz/readers.h"
#include "tests/support/catch.h"

using namespace mimica::test;

TEST_CASE("Each reader accepts the fuzzer's seeds, and keeps its promises for some changes of each") {
    for (const FuzzedReader& reader : fuzzedReaders()) {
        unsigned number = 0;
        for (const std::string& seed : reader.seeds()) {
            CAPTURE(std::string(reader.name), number);
            CHECK(reader.read(seed));
            for (int round = 0; round < 5; ++round) {
                CHECK_NOTHROW(reader.read(Mutator(++number).damaged(seed)));
            }
        }
    }
}
