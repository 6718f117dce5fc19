#include "editor/core/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace mimica::language {

std::vector<Choice> all() {
    return {{"en", "English"}, {"pt_BR", "Português (Brasil)"}, {"es", "Español"}};
}

void use(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString wanted = code.isEmpty() ? QLocale::system().name() : code;
    for (const Choice& choice : all()) {
        if (choice.code.left(2) != wanted.left(2)) {
            continue;
        }
        for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + choice.code,
                                    ":/translations/qtbase_" + choice.code, ":/translations/mimica_" + choice.code,
                                    ":/translations/content_" + choice.code}) {
            if (auto* translator = new QTranslator(application); translator->load(file)) {
                QCoreApplication::installTranslator(translator);
            }
        }
    }
}

std::string ofContent(const std::string& english) {
    return QCoreApplication::translate("Content", english.c_str()).toStdString();
}

} // namespace mimica::language
