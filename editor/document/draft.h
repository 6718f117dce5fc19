#pragma once

#include "editor/document/document.h"

#include <QPointer>

namespace mimica {

/// Work that is no part of the project yet, such as a demonstration or a painting. Safety copies hold the project as
/// it would be with its drafts, and Undo brings back one that was cancelled.
class Draft : public QObject {
    Q_OBJECT

public:
    /// Says which document the drafts in a window, and in its dialogs, are for.
    static void serve(QObject& window, Document& document);
    /// Cancels all that lie in a widget.
    static void cancelAllIn(const QObject& widget);

    /// It goes with `owner`. `keep` adds the work to a project as it is just then, and does nothing while there is
    /// none.
    Draft(QObject& owner, QString description, Document::Change keep);

    /// To be called whenever the work has changed.
    void touch();
    /// Leaves the project as it is, but so that Undo adds the work to it. Returns whether there was any.
    bool cancel();
    /// Once the work is in the project, or has been handed to another draft.
    void finish();

private:
    QString mDescription;
    Document::Change mKeep;
    /// Null until it is first touched, and once it is finished.
    QPointer<Document> mDocument;
};

} // namespace mimica
