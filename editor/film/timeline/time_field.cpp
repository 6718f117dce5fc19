#include "editor/film/timeline/time_field.h"

#include "asmobj/support/diagnostic.h"
#include "editor/core/fields/number_box.h"

#include <QLocale>

namespace mimica {

TimeField::TimeField(const QString& name, timeline::Time value) {
    setAccessibleName(name);
    setTime(value);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (!isModified()) {
            return;
        }
        setModified(false);
        if (const std::optional<timeline::Time> typed = time()) {
            Q_EMIT edited(*typed);
        } else {
            Q_EMIT refused(complaint());
        }
    });
}

std::optional<timeline::Time> TimeField::time() const {
    const std::string typed = plainNumber(text().remove(' '));
    return attempt([&] { return timeline::Time::read(typed); }).value_or(std::nullopt);
}

QString TimeField::complaint() const {
    return tr("“%1” is not a number such as 7, 3.5 or 10/3.").arg(text());
}

} // namespace mimica
