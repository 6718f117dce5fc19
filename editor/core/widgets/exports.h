#pragma once

#include <QImage>
#include <QString>

#include <string>

class QWidget;

namespace mimica {

// Each function asks where to save. `name` is a user's text, from which the suggested file name is made.

void exportPicture(QWidget* parent, const QString& name, const QImage& picture);
void exportTable(QWidget* parent, const QString& name, const std::string& records);

} // namespace mimica
