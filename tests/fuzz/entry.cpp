// mimica_fuzz --reader=NAME [--seeds=FOLDER] [libFuzzer's own options and folders]

#include "tests/fuzz/mutator.h"
#include "tests/fuzz/readers.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace {

using mimica::test::FuzzedReader;

const FuzzedReader*& chosen() {
    static const FuzzedReader* reader = nullptr;
    return reader;
}

std::string valueOf(std::span<char*> words, std::string_view option) {
    const auto found = std::ranges::find_if(words, [&](std::string_view word) { return word.starts_with(option); });
    return found == words.end() ? "" : std::string(*found).substr(option.size());
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::span words(*argv, static_cast<std::size_t>(*argc));
    const std::span readers = mimica::test::fuzzedReaders();
    const auto found = std::ranges::find(readers, valueOf(words, "--reader="), &FuzzedReader::name);
    if (found == readers.end()) {
        throw std::invalid_argument("--reader must be project, asmobj, level, formula or pnml");
    }
    chosen() = &*found;
    if (const std::filesystem::path folder = valueOf(words, "--seeds="); !folder.empty()) {
        std::filesystem::create_directories(folder);
        int number = 0;
        for (const std::string& seed : found->seeds()) {
            std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen()->read({reinterpret_cast<const char*>(data), size});
    return 0;
}

/// Xerces refuses nearly all that changes of single bytes make of XML, so most changes go by its parts.
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    if (size == 0 || data[0] != '<' || seed % 5 == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    const std::string bytes = mimica::test::Mutator(seed).damaged({data, data + size}).substr(0, most);
    std::ranges::copy(bytes, data);
    return bytes.size();
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
