#pragma once

#include "editor/core/document/document.h"

#include <QPointer>

namespace mimica {

/// Work that is no part of the project yet, such as a demonstration or a painting. Safety copies hold the project as
/// it would be with its drafts, and Undo brings back one that was cancelled.
class Draft : public QObject {
    Q_OBJECT

public:
    /// Cancels the drafts of a widget and of all the widgets in it.
    static void cancelAllIn(const QObject& widget);

    /// The draft is deleted with `owner`. `keep` adds the work, as it then is, to a project, and does nothing while
    /// there is no work.
    Draft(Document& document, QObject& owner, QString description, Document::Change keep);

    /// To be called whenever the work has changed.
    void touch();
    /// Leaves the project as it is, but so that Undo adds the work to it. Returns whether there was any.
    bool cancel();
    /// To be called once the work is in the project, or has been handed to another draft.
    void finish();

private:
    QString mDescription;
    Document::Change mKeep;
    Document& mDocument;
    /// Whether it has been touched, and not finished since.
    bool mIsOpen = false;
};

} // namespace mimica
