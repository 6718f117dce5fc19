#include "editor/core/workspace/log_follower.h"

#include "editor/core/files/text_file.h"
#include "editor/core/tables/cell_numbers.h"
#include "editor/core/text/problems.h"
#include "stage/dashboard/control_views.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace mimica {

LogFollower::LogFollower(Run& run, Id gadget, Source source) : mRun(run), mGadget(gadget), mSource(std::move(source)) {
    // A watcher would miss a file on a network drive, and one that is replaced.
    connect(&mTimer, &QTimer::timeout, this, &LogFollower::poll);
    mTimer.start(std::chrono::milliseconds(200));
    poll();
}

Result<std::string> LogFollower::glance(const QString& path) {
    constexpr qint64 partBytes = 4096;
    // Reading a pipe or a port would hold up the window.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        return refusal(Problem::NotAPlainFile);
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refusal(Problem::CannotRead, {file.errorString().toStdString()});
    }
    // A row without its line end may be only half written.
    const auto completeRows = [](const QByteArray& bytes) {
        const qsizetype end = std::max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1;
        // In little-endian UTF-16, a zero belongs to the line end.
        return bytes.left(end + (end > 0 && end < bytes.size() && bytes[end] == 0 ? 1 : 0));
    };
    const qint64 size = file.size();
    QByteArray rows = completeRows(file.read(size > 2 * partBytes ? partBytes : size));
    if (size > 2 * partBytes && file.seek(size - partBytes)) {
        const QByteArray tail = file.read(partBytes);
        const qsizetype firstEnd = std::max(tail.indexOf('\n'), tail.indexOf('\r'));
        rows += completeRows(tail).mid(completeRows(tail.left(firstEnd + 2)).size());
    }
    return decodeText({rows.constData(), static_cast<std::size_t>(rows.size())});
}

QString LogFollower::status() const {
    return isTroubled() ? mTrouble : QFileInfo(mSource.path).fileName();
}

const Variable* LogFollower::variable() const {
    const std::vector<Gadget>& gadgets = mRun.program()->environment.dashboard.gadgets;
    const auto gadget = std::ranges::find(gadgets, mGadget, &Gadget::id);
    return gadget == gadgets.end() || gadget->subjects.empty()
               ? nullptr
               : Quantity(*mRun.program(), gadget->subjects.front()).variable();
}

Result<std::optional<double>> LogFollower::lastNumber() const {
    return attempt([this] {
        const csv::Sheet sheet = orFail(csv::Sheet::split(orFail(glance(mSource.path)), mSource.separator));
        const QString cell = csv::withoutUnit(sheet.rows.back().value(mSource.column));
        // A log may have had only whole numbers when it was chosen.
        const std::optional<double> number = csv::numberIn(cell, mSource.decimalSign);
        return number ? number : csv::numberIn(cell, mSource.decimalSign == u'.' ? u',' : u'.');
    });
}

void LogFollower::poll() {
    const Variable* target = variable();
    if (target == nullptr) {
        mTimer.stop();
        return;
    }
    const Result<std::optional<double>> number = lastNumber();
    if (!number || !*number) {
        mTrouble = number ? tr("The last row has no number in that column.") : describe(number.error());
        return;
    }
    mTrouble.clear();
    // A run that was taken back keeps what it recorded, until it plays on.
    if (!mRun.isPlaying() && mRun.targetStep() < mRun.history().last()) {
        return;
    }
    const Value value = numberAs(**number, typeOf(target->initial));
    if (Quantity(*mRun.program(), target->id).valueIn(mRun.state()) != value) {
        mRun.set(target->name, value);
    }
}

} // namespace mimica
