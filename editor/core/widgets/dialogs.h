#pragma once

#include <QString>

#include <functional>
#include <string>

class QMessageBox;
class QWidget;

/// Dialogs that answer through a callback, so that no second event loop runs inside a handler.
namespace mimica::dialogs {

using PathCallback = std::function<void(const QString&)>;

/// An open message box without buttons of its own, which deletes itself. Both texts are plain.
QMessageBox* message(QWidget* parent, const QString& headline, const QString& detail);
void showProblem(QWidget* parent, const QString& headline, const QString& detail);
/// A read-only window of ASM-OBJ.
void showCode(QWidget* parent, const QString& title, const QString& code);

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathCallback& then);
/// The suffix of `suggestion` is added to a name that has none of those in `filter`, such as "Mr. Frog".
void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                      const PathCallback& then);

/// Asks where to save what `bytes` then gives, and says so if that fails.
void exportFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                const std::function<std::string()>& bytes);

} // namespace mimica::dialogs
