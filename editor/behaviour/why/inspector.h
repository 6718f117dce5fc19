#pragma once

#include "editor/core/workspace/workspace.h"

#include <QTreeWidget>

namespace mimica {

/// A table of the run's current values, or of the last step's update set. It does not refresh while it is hidden.
class Inspector : public QTreeWidget {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Values, UpdateSet };

    Inspector(Workspace& workspace, Subject subject, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QList<QStringList> values() const;
    [[nodiscard]] static QList<QStringList> updatesOf(const Replay& replay);
    void present(const QList<QStringList>& rows);

    Workspace& mWorkspace;
    Subject mSubject;
    JobRunner mJobs{this};
};

} // namespace mimica
