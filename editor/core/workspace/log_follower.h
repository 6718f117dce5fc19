#pragma once

#include "editor/core/tables/sheet.h"
#include "stage/run/run.h"

#include <QTimer>

namespace mimica {

/// Gives a sensor gadget's variable the number in the last complete row of a file that another program appends to.
/// It stops by itself when its gadget is gone.
class LogFollower : public QObject {
    Q_OBJECT

public:
    struct Source {
        QString path;
        char separator = ',';
        qsizetype column = 0;
        /// Decides how a number such as 1,234 is read, which makes sense with either sign.
        char16_t decimalSign = u'.';
    };

    /// `run` must outlive it.
    LogFollower(Run& run, Id gadget, Source source);

    /// The text of the first and the last complete rows of a file of any size.
    [[nodiscard]] static Result<std::string> glance(const QString& path);

    /// The file's name, or what is wrong with the file just now. The variable then keeps its value.
    [[nodiscard]] QString status() const;
    [[nodiscard]] bool isTroubled() const { return !mTrouble.isEmpty(); }
    [[nodiscard]] bool isFollowing() const { return mTimer.isActive(); }

private:
    /// The sensor's variable, or null once the gadget is gone.
    [[nodiscard]] const Variable* variable() const;
    /// Empty if the last row has no number in the column.
    [[nodiscard]] Result<std::optional<double>> lastNumber() const;
    void poll();

    Run& mRun;
    Id mGadget;
    Source mSource;
    QTimer mTimer;
    QString mTrouble;
};

} // namespace mimica
