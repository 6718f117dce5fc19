#include "editor/core/document/autosaver.h"

#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"

namespace mimica {

namespace {

/// Running out of memory is the very moment at which the last copy must stay, and the user be told.
Result<std::string> copyOf(const Project& project) {
    try {
        return writeXml(project);
    } catch (const std::bad_alloc&) {
        return refusal(Problem::CannotWrite, {std::make_error_code(std::errc::not_enough_memory).message()});
    }
}

} // namespace

Autosaver::Autosaver(Document& document, const QString& root, QObject* parent)
    : QObject(parent), mDocument(document), mCopies(root, [this](const Diagnostic& cause) { Q_EMIT failed(cause); }) {
    mTimer.setSingleShot(true);
    connect(&mTimer, &QTimer::timeout, this, &Autosaver::writeMeanwhile);
    connect(&document, &Document::changed, this, &Autosaver::follow, Qt::QueuedConnection);
    connect(&document, &Document::draftChanged, this, &Autosaver::follow);
    connect(&document, &Document::saved, this, &Autosaver::discardOwn);
    connect(&document, &Document::saved, this, &Autosaver::follow);
    // Another project is opened only once the user has saved this one, or said not to.
    connect(&document, &Document::replaced, this, &Autosaver::discardOwn);
    // Where a network's locks do not work, a studio elsewhere can take the copy for a leftover, and remove it.
    mWatch.setInterval(5 * delay);
    connect(&mWatch, &QTimer::timeout, this, [this] {
        if (!mCopies.exist()) {
            follow();
        }
    });
}

void Autosaver::writeNow() {
    if (hasUnsavedWork()) {
        write();
    }
}

void Autosaver::discardOwn() {
    mTimer.stop();
    mWatch.stop();
    mJobs.cancel();
    mCopies.remove();
}

void Autosaver::follow() {
    if (hasUnsavedWork() && !mTimer.isActive()) {
        // Not restarted, so that a stream of edits cannot put it off.
        mTimer.start(delay);
    }
}

void Autosaver::writeMeanwhile() {
    if (mJobs.isBusy()) {
        mTimer.start(delay);
        return;
    }
    mJobs.start(
        [project = mDocument.withDrafts()](const JobRunner::IsCancelled& /*isCancelled*/) { return copyOf(*project); },
        [this](const Result<std::string>& bytes) { keep(bytes); });
}

bool Autosaver::write() {
    mJobs.cancel();
    return keep(copyOf(*mDocument.withDrafts()));
}

bool Autosaver::keep(const Result<std::string>& bytes) {
    const Result<void> result =
        bytes.and_then([this](const std::string& copy) { return mCopies.add(copy, mDocument.path()); });
    if (result) {
        mWatch.start();
    } else if (!mIsFailing) {
        Q_EMIT failed(result.error());
    }
    mIsFailing = !result;
    return result.has_value();
}

Result<void> Autosaver::recover(const Leftover& leftover) {
    Result<void> result = refusal(Problem::EmptyFile);
    for (qsizetype index = 0; index < leftover.copies.size() && !result; ++index) {
        result = mDocument.openCopy(leftover.copies[index]);
    }
    if (result && write()) {
        platform::SafetyCopies::remove(leftover);
    }
    return result;
}

} // namespace mimica
