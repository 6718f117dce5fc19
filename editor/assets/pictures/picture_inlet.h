#pragma once

#include "editor/assets/pictures/picture_files.h"

#include <QObject>

#include <vector>

class QMimeData;
class QWidget;

namespace mimica {

/// Lets pictures into a part of a dialog: from a file, by Ctrl+V, and by dropping them on it.
class PictureInlet : public QObject {
    Q_OBJECT

public:
    PictureInlet(PictureUse use, QWidget* host);

    void askForFile();
    void paste();

Q_SIGNALS:
    /// Comes before arrived(), with no text where all went well.
    void remarked(const QString& text);
    /// Never empty.
    void arrived(const std::vector<mimica::Picture>& pictures);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData& data);
    void read(const std::vector<OutsideFile>& files);

    PictureUse mUse;
    QWidget* mHost;
};

} // namespace mimica
