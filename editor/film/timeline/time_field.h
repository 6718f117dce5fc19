#pragma once

// time.h includes <compare>, which Qt 6.4's moc cannot parse.
#ifndef Q_MOC_RUN
#include "asmobj/timeline/time.h"
#endif

#include <QLineEdit>

namespace mimica {

/// Edits an exact number of steps, typed as "7", "7/2" or "3.5".
class TimeField : public QLineEdit {
    Q_OBJECT

public:
    /// `name` is for screen readers.
    explicit TimeField(const QString& name, timeline::Time value = 0);

    void setTime(timeline::Time time) { setText(QString::fromStdString(time.text())); }
    /// The typed time, or std::nullopt if the text is not a valid time.
    [[nodiscard]] std::optional<timeline::Time> time() const;
    [[nodiscard]] QString complaint() const;

Q_SIGNALS:
    void edited(mimica::timeline::Time time);
    void refused(const QString& complaint);
};

} // namespace mimica
