#pragma once

#include "interpreter/analysis/sweep.h"
#include "stage/platform/job_runner.h"

#include <QTimer>

#include <mutex>

namespace mimica {

/// Performs one sweep at a time on all cores, and hands its rows to its own thread a few times a second.
class SweepRunner : public QObject {
    Q_OBJECT

public:
    explicit SweepRunner(QObject* parent = nullptr);

    [[nodiscard]] bool isRunning() const { return mJobs.isBusy(); }
    void start(Sweep sweep);
    /// The rows that are finished are still handed over.
    void stop();

Q_SIGNALS:
    /// More rows are finished. It is also emitted when the sweep ends or is stopped, perhaps with no rows.
    void progressed(const std::vector<mimica::Sweep::Row>& rows);

private:
    struct Inbox {
        std::mutex mutex;
        std::vector<Sweep::Row> rows;
    };

    void collect();

    std::shared_ptr<Inbox> mInbox = std::make_shared<Inbox>();
    QTimer mTimer;
    JobRunner mJobs{this};
};

} // namespace mimica
