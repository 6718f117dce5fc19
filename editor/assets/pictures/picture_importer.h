#pragma once

#include "editor/assets/pictures/picture_files.h"

#include <QObject>

#include <vector>

class QMimeData;
class QWidget;

namespace mimica {

/// Imports pictures for a host widget: from a file dialog, by Ctrl+V, and by a drop on the widget.
class PictureImporter : public QObject {
    Q_OBJECT

public:
    PictureImporter(PictureUse use, QWidget* host);

    void askForFile();
    void paste();

Q_SIGNALS:
    /// Gives an error or a warning, or an empty text if all went well. It is emitted before picturesImported().
    void messageChanged(const QString& text);
    /// There is at least one picture.
    void picturesImported(const mimica::ImportedPictures& imported);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData& data);
    void read(const std::vector<OutsideFile>& files);

    PictureUse mUse;
    QWidget* mHost;
};

} // namespace mimica
