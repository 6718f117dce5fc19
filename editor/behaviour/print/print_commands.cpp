#include "editor/behaviour/print/print_commands.h"

#include "editor/behaviour/print/rule_pages.h"
#include "editor/core/files/files.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/dialogs.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#ifdef QT_PRINTSUPPORT_LIB
#include <QPrintDialog>
#include <QPrinter>
#endif

#include <algorithm>
#include <memory>

namespace mimica {
namespace {

QString titleOf(const Project& project, const QString& name) {
    return project.title.empty() ? name : QString::fromStdString(project.title).simplified();
}

void setMargins(QPagedPaintDevice& device) {
    device.setPageMargins({14, 14, 14, 10}, QPageLayout::Millimeter);
}

/// Prints the pages within the device's page ranges, or all pages if it has no ranges. Returns whether that worked.
bool printOn(QPagedPaintDevice& device, const ProjectPtr& project, const QString& title, bool lastFirst = false) {
    const RulePages pages(project, title, 1.0 * device.height() / std::max(1, device.width()));
    std::vector<int> wanted;
    for (int page = 0; page < pages.pageCount(); ++page) {
        if (device.pageRanges().isEmpty() || device.pageRanges().contains(page + 1)) {
            wanted.insert(lastFirst ? wanted.begin() : wanted.end(), page);
        }
    }
    return !wanted.empty() && pages.print(device, wanted);
}

Result<std::string> pdfOf(const ProjectPtr& project, const QString& title) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Mimica");
    writer.setPageSize(QPageSize(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                                                    : QPageSize::A4));
    setMargins(writer);
    if (!printOn(writer, project, title)) {
        return refusal(Problem::CannotWrite, {buffer.errorString().toStdString()});
    }
    return buffer.data().toStdString();
}

} // namespace

bool PrintCommands::requireCards(QWidget* window, const Project& project) {
    if (std::ranges::all_of(project.cardOwners(), [](const CharacterClass* type) { return type->cards.empty(); })) {
        dialogs::showProblem(window, tr("There are no rule cards yet."), tr("Press Teach to make the first one."));
        return false;
    }
    return true;
}

void PrintCommands::print(QWidget* window, const ProjectPtr& project, const QString& name) {
    if (!requireCards(window, *project)) {
        return;
    }
#ifndef QT_PRINTSUPPORT_LIB
    // A browser prints the PDF.
    exportPdf(window, project, name);
#else
    // Given no printer, the dialog makes and owns one.
    auto* dialog = new QPrintDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Print rule cards"));
    dialog->printer()->setDocName(titleOf(*project, name));
    setMargins(*dialog->printer());
    QObject::connect(dialog, qOverload<QPrinter*>(&QPrintDialog::accepted), window, [=](QPrinter* printer) {
        if (!printOn(*printer, project, titleOf(*project, name), printer->pageOrder() == QPrinter::LastPageFirst)) {
            dialogs::showProblem(window, tr("The rule cards are not printed."),
                                 tr("Check the printer and the page numbers, or export the cards as PDF."));
        }
    });
    dialog->open();
#endif
}

void PrintCommands::exportPdf(QWidget* window, const ProjectPtr& project, const QString& name) {
    if (!requireCards(window, *project)) {
        return;
    }
    dialogs::chooseFileToSave(
        window, tr("Export rule cards"), tr("PDF documents (*.pdf)"), name + ".pdf", [=](const QString& path) {
            const Result<void> saved = pdfOf(project, titleOf(*project, name)).and_then([&](const std::string& bytes) {
                return saveBytes(bytes, path);
            });
            if (!saved) {
                dialogs::showProblem(window, tr("The rule cards are not saved."), describe(saved.error()));
            }
        });
}

} // namespace mimica
