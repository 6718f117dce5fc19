#pragma once

#include "editor/data/data_table.h"
#include "stage/run.h"

#include <QTimer>

namespace mimica {

/// Gives a sensor gadget's variable the number in the last complete row of a file that another program appends to.
/// It is a child of the run, and goes when its gadget or its project does.
class LogFollower : public QObject {
    Q_OBJECT

public:
    /// Takes the place of any other for the gadget.
    LogFollower(Run& run, Id gadget, QString path, std::size_t column);

    /// Null where nothing is followed.
    [[nodiscard]] static LogFollower* of(const Run& run, Id gadget);
    /// The first and the last complete rows of a file of any size.
    [[nodiscard]] static Result<DataTable> glance(const QString& path);

    /// The file's name, or what is wrong with the file just now. The variable then keeps its value.
    [[nodiscard]] QString status() const;
    [[nodiscard]] bool isTroubled() const { return !mTrouble.isEmpty(); }
    void stop();

private:
    /// Null once the gadget is gone.
    [[nodiscard]] const Variable* variable() const;
    void poll();

    Run& mRun;
    Id mGadget;
    QString mPath;
    std::size_t mColumn;
    QTimer mTimer;
    QString mTrouble;
};

} // namespace mimica
