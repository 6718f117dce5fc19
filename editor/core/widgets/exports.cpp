#include "editor/core/widgets/exports.h"

#include "editor/core/files/csv.h"
#include "editor/core/widgets/dialogs.h"
#include "stage/render/screenshot.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace mimica {
namespace {

class Exports {
    Q_DECLARE_TR_FUNCTIONS(mimica::Exports)
};

QString fileNameOf(QString name, const char* suffix) {
    static const QRegularExpression others(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    return name.replace(others, " ").trimmed().left(60).replace(' ', '-') + suffix;
}

} // namespace

void exportPicture(QWidget* parent, const QString& name, const QImage& picture) {
    dialogs::exportFile(parent, Exports::tr("Export PNG"), Exports::tr("Pictures (*.png)"), fileNameOf(name, ".png"),
                        [picture] { return pngOf(picture); });
}

void exportTable(QWidget* parent, const QString& name, const std::string& records) {
    dialogs::exportFile(parent, Exports::tr("Export CSV"), Exports::tr("Tables (*.csv)"), fileNameOf(name, ".csv"),
                        [records] { return csv::fileOf(records); });
}

} // namespace mimica
