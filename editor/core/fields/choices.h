#pragma once

#include "asmobj/visual/project/project.h"

#include <QString>

#include <functional>

class QComboBox;
class QMenu;
class QMimeData;

// The ways to point at a class or a picture: by dragging it, and in a menu or a list.

namespace mimica {

[[nodiscard]] QMimeData* dragDataOf(Id type);
/// None for anything but a class of `project` from this program's Cast.
[[nodiscard]] Id draggedClass(const QMimeData& data, const Project& project);

/// Adds every class but VisibleClass.
void addClasses(QMenu& menu, const Project& project, const std::function<void(Id)>& chosen);

/// Lists every class but `without` and its subclasses. `rootText` stands for VisibleClass.
void listClasses(QComboBox& list, const Project& project, const QString& rootText, Id current, Id without = Id::None);
/// Lists the usual picture, and then the project's.
void listPictures(QComboBox& list, const Project& project, Id current);
/// Adds the variables that pass a test, and makes `current` the current one if it is among them.
void listVariables(QComboBox& list, const std::vector<Variable>& variables, Id current,
                   const std::function<bool(const Variable&)>& suits);
/// A list whose width does not follow its longest name. `name` is for screen readers.
[[nodiscard]] QComboBox* narrowList(const QString& name, int letters = 9);
/// The current entry of a list whose data are ids.
[[nodiscard]] Id chosenId(const QComboBox& list);

} // namespace mimica
