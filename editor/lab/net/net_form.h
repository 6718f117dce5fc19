#pragma once

#include "editor/lab/net/net_painting.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace mimica {

class ConditionsEditor;
class Sketch;

/// Edits a place and the rules that it switches on, a transition and what it waits for, or an arc.
class NetForm : public QWidget {
    Q_OBJECT

public:
    explicit NetForm(Workspace& workspace);

    /// Shows the fields of `part`, which must be empty or in the project's net.
    void present(NetPart part);

Q_SIGNALS:
    /// Gives the reason why an edit was refused, or an empty text after one that worked.
    void problemChanged(const QString& problem);

private:
    [[nodiscard]] QWidget* makeRules();
    [[nodiscard]] QWidget* makeEvent();
    void edit(const QString& description, const std::function<void(Project&)>& change);
    void rename();
    void setNumber(int number);
    void keepEvent(const Sketch& sketch);
    void offerCards(const QWidget* button);
    void showRules();

    Workspace& mWorkspace;
    NetPart mPart;
    QLabel* mTitle;
    QLabel* mHint;
    QLabel* mNameTitle;
    QLineEdit* mName;
    QLabel* mNumberTitle;
    QSpinBox* mNumber;
    QLabel* mRuleList;
    ConditionsEditor* mConditions;
    QWidget* mRules;
    QWidget* mEvent;
};

} // namespace mimica
