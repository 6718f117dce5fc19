#include "asmobj/xml/pnml.h"
#include "tests/bench/report.h"
#include "tests/support/data_folder.h"
#include "tests/support/file_bytes.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <fstream>
#include <iostream>

// Times `mimica net` beside the verifier that Spin makes for the same net. docs/speed.md gives the method.

namespace mimica::bench {
namespace {

/// One byte for each place, and one indivisible step for each transition.
std::string promelaOf(const FiringRules& rules) {
    std::string text;
    const auto placeName = [](std::size_t place) { return "p" + std::to_string(place); };
    for (std::size_t place = 0; place < rules.initial().size(); ++place) {
        text += "byte " + placeName(place) + " = " + std::to_string(rules.initial()[place]) + ";\n";
    }
    text += "active proctype net() {\nend: do\n";
    for (std::size_t transition = 0; transition < rules.transitionCount(); ++transition) {
        text += ":: d_step { true";
        for (const auto& [place, tokens] : rules.needsOf(transition)) {
            text += " && " + placeName(place) + " >= " + std::to_string(tokens);
        }
        for (const auto& [place, tokens] : rules.changesOf(transition)) {
            text += "; " + placeName(place) + " = " + placeName(place) + " + (" + std::to_string(tokens) + ")";
        }
        text += " }\n";
    }
    return text + "od\n}\n";
}

struct Measured {
    double seconds = 0;
    double megabytes = 0;
    QByteArray output;
};

Measured measure(const QTemporaryDir& folder, const QStringList& command) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    const double seconds = secondsFor([&] {
        process.start("time", QStringList{"--format=%M", "--output=peak"} + command);
        process.waitForFinished(-1);
    });
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0) {
        throw std::runtime_error("This failed: time " + command.join(' ').toStdString());
    }
    return {seconds, std::stod(test::fileBytes(folder.filePath("peak").toStdString())) / 1000,
            process.readAllStandardOutput()};
}

void race(const std::filesystem::path& file) {
    const QTemporaryDir folder;
    std::ofstream(folder.filePath("net.pml").toStdString())
        << promelaOf(FiringRules(orFail(readPnml(test::fileBytes(file)))));
    measure(folder, {"spin", "-a", "net.pml"});
    measure(folder, {"gcc", "-O2", "-DSAFETY", "-DNOREDUCE", "-DNOCLAIM", "-o", "pan", "pan.c"});
    const QStringList ours{QCoreApplication::applicationDirPath() + "/mimica", "net", QString::fromStdString(file)};
    const std::vector<std::pair<std::string, QStringList>> entries{
        {"Mimica, all verdicts", ours},
        {"Mimica, one thread", ours + QStringList{"--threads", "1"}},
        {"Spin, counting", {"./pan", "-m3000000", "-w23"}}};
    std::vector<std::vector<double>> seconds(entries.size());
    std::vector<Measured> last(entries.size());
    for (int lap = 0; lap < 5; ++lap) {
        for (std::size_t index = 0; index < entries.size(); ++index) {
            last[index] = measure(folder, entries[index].second);
            seconds[index].push_back(last[index].seconds);
        }
    }
    if (QRegularExpression(R"((\d+) states, stored)").match(last.back().output).captured(1).toLongLong() !=
        QJsonDocument::fromJson(last.front().output)["states"].toInteger()) {
        throw std::runtime_error("Spin and Mimica count different states");
    }
    printHeader({file.stem().string(), "Seconds", "Peak MB"});
    for (std::size_t index = 0; index < entries.size(); ++index) {
        printRow({entries[index].first, figure(median(seconds[index])), figure(last[index].megabytes)});
    }
    printTargetHeader();
    printTarget("Kanban: time / Spin's", median(seconds.front()) / median(seconds.back()), Bound::AtMost, 1);
    printTarget("Kanban: peak MB", last.front().megabytes, Bound::AtMost, 500);
}

} // namespace
} // namespace mimica::bench

int main(int count, char** words) {
    const QCoreApplication application(count, words);
    try {
        const std::filesystem::path file =
            std::filesystem::absolute(mimica::test::dataFolder() / "petri/mcc/Kanban-PT-00005.pnml");
        if (std::filesystem::exists(file)) {
            mimica::bench::race(file);
        } else {
            std::cout << "Skipped: " << file << " is absent. MIMICA_DATA names another folder.\n";
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
