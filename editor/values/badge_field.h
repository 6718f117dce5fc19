#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace mimica {

class NumberBox;

/// Chooses whether a class's own value shows on its characters, as a number, a bar or a line, and when the bar is full.
class BadgeField : public QWidget {
    Q_OBJECT

public:
    explicit BadgeField(QWidget* parent = nullptr);

    void present(const Project& project, Id type, const Variable& attribute);
    /// Makes a project show the attribute in the way that is chosen here.
    void applyTo(Project& project) const;

Q_SIGNALS:
    void edited();

private:
    [[nodiscard]] bool isOwn(const LookLink& link) const;

    QComboBox* mStyle;
    QLabel* mFullLabel;
    NumberBox* mFull;
    /// The attribute's link, or the one that it would get.
    LookLink mLink;
    bool mIsLink = false;
};

} // namespace mimica
