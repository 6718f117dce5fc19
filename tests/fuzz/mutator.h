#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <vector>

namespace mimica::test {

/// Damages a file as a bad disk, a careless edit or a merge would.
class Mutator {
public:
    explicit Mutator(unsigned seed) : mRandom(seed) {}

    [[nodiscard]] std::string damaged(std::string bytes) {
        for (std::size_t edits = 1 + below(2); edits > 0 && !bytes.empty(); --edits) {
            edit(bytes);
        }
        return bytes;
    }

private:
    struct Span {
        std::size_t start;
        std::size_t size;
    };

    std::size_t below(std::size_t count) { return mRandom() % count; }

    /// What lies between an `open` and the next `close`, somewhere. Every one is as likely, however long it is.
    Span between(const std::string& bytes, std::string_view open, char close) {
        std::vector<std::size_t> starts{0};
        for (std::size_t at = bytes.find(open); at != std::string::npos; at = bytes.find(open, at + 1)) {
            starts.push_back(at + open.size());
        }
        const std::size_t start = starts[below(starts.size())];
        return {start, std::min(bytes.find(close, start), bytes.size()) - start};
    }

    /// Puts an awkward value, or another of the file's own, in the place of one.
    void swapPart(std::string& bytes, std::string_view open, char close) {
        static const std::vector<std::string> awkward{"",      "0",   "-1",   "1",      "2147483647",   "9999999", "é",
                                                      "1e308", "NaN", "this", "1e-320", "VisibleClass", "360"};
        const Span target = between(bytes, open, close);
        const Span source = between(bytes, open, close);
        bytes.replace(target.start, target.size,
                      below(2) == 0 ? awkward[below(awkward.size())] : bytes.substr(source.start, source.size));
    }

    /// An element that starts a line, with all that is indented under it.
    Span element(const std::string& bytes) {
        const Span line = between(bytes, "\n", '\n');
        const std::size_t indent = std::min(bytes.find_first_not_of(' ', line.start), bytes.size()) - line.start;
        const std::string margin = "\n" + std::string(indent, ' ');
        std::size_t end = line.start + line.size;
        while (std::string_view(bytes).substr(end).starts_with(margin + " ") ||
               std::string_view(bytes).substr(end).starts_with(margin + "</")) {
            end = std::min(bytes.find('\n', end + 1), bytes.size());
        }
        return {line.start, end - line.start};
    }

    /// Puts a copy of one element before another, or in its place.
    void moveElement(std::string& bytes) {
        const Span source = element(bytes);
        const Span target = element(bytes);
        bytes.replace(target.start, below(2) * target.size, bytes.substr(source.start, source.size));
    }

    void edit(std::string& bytes) {
        const Span line = between(bytes, "\n", '\n');
        switch (below(10)) {
        case 0:
            bytes.resize(below(bytes.size()));
            break;
        case 1: {
            const std::size_t at = below(bytes.size());
            bytes[at] = static_cast<char>(below(256));
            break;
        }
        case 2:
            bytes.erase(line.start, line.size);
            break;
        case 3:
            bytes.insert(between(bytes, "\n", '\n').start, bytes.substr(line.start, line.size));
            break;
        case 4:
            swapPart(bytes, "Name>", '<');
            break;
        case 5:
            swapPart(bytes, "Const>", '<');
            break;
        case 6:
            moveElement(bytes);
            break;
        default:
            swapPart(bytes, "=\"", '"');
        }
    }

    std::mt19937 mRandom;
};

} // namespace mimica::test
