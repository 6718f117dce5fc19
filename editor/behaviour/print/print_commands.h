#pragma once

#include "asmobj/visual/project/project.h"

#include <QCoreApplication>

class QWidget;

namespace mimica {

/// Puts a project's rule cards on paper or in a PDF file. `name` stands in for a title that the project lacks.
class PrintCommands {
    Q_DECLARE_TR_FUNCTIONS(mimica::PrintCommands)

public:
    static void print(QWidget* window, const ProjectPtr& project, const QString& name);
    static void exportPdf(QWidget* window, const ProjectPtr& project, const QString& name);

private:
    /// Returns whether the project has any card, and tells the user if it has none.
    [[nodiscard]] static bool requireCards(QWidget* window, const Project& project);
};

} // namespace mimica
