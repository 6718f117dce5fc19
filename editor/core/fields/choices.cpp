#include "editor/core/fields/choices.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QMenu>
#include <QMimeData>

namespace mimica {
namespace {

/// The MIME type includes the process id, because a class id means nothing to another Mimica on the same desktop.
QString classFormat() {
    return QString("application/x-mimica-class-%1").arg(QCoreApplication::applicationPid());
}

} // namespace

QMimeData* dragDataOf(Id type) {
    auto* data = new QMimeData;
    data->setData(classFormat(), QByteArray::number(numberOf(type)));
    return data;
}

Id draggedClass(const QMimeData& data, const Project& project) {
    const Id type{data.data(classFormat()).toUInt()};
    return project.findClass(type) == nullptr ? Id::None : type;
}

void addClasses(QMenu& menu, const Project& project, const std::function<void(Id)>& chosen) {
    for (const CharacterClass* type : inTreeOrder(project)) {
        if (type->id != rootClassId) {
            menu.addAction(iconOf(project, type->id), controls::literal(QString::fromStdString(type->name)), &menu,
                           [chosen, id = type->id] { chosen(id); });
        }
    }
}

void listClasses(QComboBox& list, const Project& project, const QString& rootText, Id current, Id without) {
    list.clear();
    for (const CharacterClass* type : inTreeOrder(project)) {
        if (type->id == rootClassId) {
            list.addItem(rootText, numberOf(type->id));
        } else if (!project.isKindOf(type->id, without)) {
            list.addItem(iconOf(project, type->id), QString::fromStdString(type->name), numberOf(type->id));
        }
    }
    list.setCurrentIndex(list.findData(numberOf(current)));
}

void listPictures(QComboBox& list, const Project& project, Id current) {
    list.addItem(QCoreApplication::translate("mimica::Choices", "Usual"), numberOf(Id::None));
    for (const Picture& picture : project.pictures) {
        list.addItem(iconOf(Sprite{&picture}), QString::fromStdString(picture.name), numberOf(picture.id));
    }
    list.setCurrentIndex(list.findData(numberOf(current)));
}

void listVariables(QComboBox& list, const std::vector<Variable>& variables, Id current,
                   const std::function<bool(const Variable&)>& suits) {
    for (const Variable& variable : variables) {
        if (suits(variable)) {
            list.addItem(QString::fromStdString(variable.name), numberOf(variable.id));
        }
    }
    list.setCurrentIndex(std::max(0, list.findData(numberOf(current))));
}

QComboBox* narrowList(const QString& name, int letters) {
    auto* list = new QComboBox;
    list->setAccessibleName(name);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(letters);
    return list;
}

Id chosenId(const QComboBox& list) {
    return Id{list.currentData().toUInt()};
}

} // namespace mimica
