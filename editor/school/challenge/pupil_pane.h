#pragma once

#include "editor/school/challenge/grader.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace mimica {

/// What one pupil has done: her own rules, her sliders and her written answer. Below is the teacher's comment.
class PupilPane : public QWidget {
    Q_OBJECT

public:
    explicit PupilPane(QWidget* parent = nullptr);

    void present(const Project& original, const Grade& grade);
    void clear();

Q_SIGNALS:
    void commented(const QString& comment);

private:
    QLabel* mName;
    QLabel* mWork;
    QPlainTextEdit* mComment;
};

} // namespace mimica
