#pragma once

#include "asmobj/visual/project/project.h"

#include <QString>

#include <functional>

class QComboBox;
class QMenu;
class QMimeData;

// Helpers for choosing a class, a picture or a variable: by dragging, from a menu or from a combo box.

namespace mimica {

[[nodiscard]] QMimeData* dragDataOf(Id type);
/// Returns the dragged class, or Id::None unless the data is a class of `project` dragged from this process's Cast.
[[nodiscard]] Id draggedClass(const QMimeData& data, const Project& project);

/// Adds a menu entry for every class but VisibleClass.
void addClasses(QMenu& menu, const Project& project, const std::function<void(Id)>& chosen);

/// Lists every class but `without` and its subclasses. `rootText` stands for VisibleClass.
void listClasses(QComboBox& list, const Project& project, const QString& rootText, Id current, Id without = Id::None);
/// Lists an entry "Usual" with Id::None, and then the project's pictures.
void listPictures(QComboBox& list, const Project& project, Id current);
/// Adds the variables that pass a test, and selects `current` if it is among them.
void listVariables(QComboBox& list, const std::vector<Variable>& variables, Id current,
                   const std::function<bool(const Variable&)>& suits);
/// Creates a combo box whose width does not depend on its longest entry. `name` is for screen readers.
[[nodiscard]] QComboBox* narrowList(const QString& name, int letters = 9);
/// Returns the id of the current entry of a combo box whose item data are ids.
[[nodiscard]] Id chosenId(const QComboBox& list);

} // namespace mimica
