#include "editor/scene/placement_form.h"

#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/fields/value_field.h"
#include "editor/core/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace mimica {

PlacementForm::PlacementForm(const Project& project, Placement<Id> placement, QWidget* parent)
    : Popup(parent), mPlacement(std::move(placement)) {
    auto* facing = new NumberBox;
    facing->setRange(0, 360);
    facing->setDecimals(0);
    facing->setSingleStep(45);
    facing->setWrapping(true);
    facing->setSuffix("°");
    facing->setToolTip(tr("0° is right, 90° is up"));
    facing->setKeyboardTracking(false);
    facing->setValue(mPlacement.rotation);
    connect(facing, &QDoubleSpinBox::valueChanged, this, [this](double angle) {
        mPlacement.rotation = normalAngle(angle);
        Q_EMIT edited(mPlacement);
    });
    auto* pictures = new QComboBox;
    listPictures(*pictures, project, mPlacement.picture);
    connect(pictures, &QComboBox::activated, this, [this, pictures] {
        mPlacement.picture = chosenId(*pictures);
        Q_EMIT edited(mPlacement);
    });

    auto* form = new QFormLayout(this);
    const QString name = QString::fromStdString(project.classAt(mPlacement.type).name);
    form->addRow(controls::label(tr("How this %1 starts").arg(name), "heading"));
    form->addRow(tr("Facing"), facing);
    form->addRow(tr("Picture"), pictures);
    for (const CharacterClass* type : project.ancestry(mPlacement.type)) {
        for (const Variable& attribute : type->attributes) {
            if (!attribute.holdsCharacter) {
                form->addRow(controls::label(QString::fromStdString(attribute.name)),
                             fieldFor(attribute, project.findStart(mPlacement.type, attribute.id)));
            }
        }
    }
    form->addRow(controls::button("delete", tr("Delete"), "", [this] {
        close();
        Q_EMIT deleted();
    }));
}

QWidget* PlacementForm::fieldFor(Variable attribute, const Start* start) {
    const bool isWorkedOut = start != nullptr && start->isFormula;
    if (start != nullptr && !isWorkedOut) {
        attribute.initial = parseValue(start->value, typeOf(attribute.initial)).value_or(attribute.initial);
    }
    auto* field = new ValueField;
    const auto setting = std::ranges::find(mPlacement.settings, attribute.id, &Setting<Id>::attribute);
    field->setValue(setting == mPlacement.settings.end()
                        ? attribute.initial
                        : parseValue(setting->value, typeOf(attribute.initial)).value_or(attribute.initial));
    if (isWorkedOut) {
        field->setToolTip(
            tr("Its kind works this out at the start. A number that you type here takes the place of that."));
    }
    connect(field, &ValueField::edited, this, [this, attribute, isWorkedOut](const Value& value) {
        std::erase_if(mPlacement.settings, [&](const Setting<Id>& one) { return one.attribute == attribute.id; });
        if (value != attribute.initial || isWorkedOut) {
            mPlacement.settings.push_back({attribute.id, toText(value)});
        }
        Q_EMIT edited(mPlacement);
    });
    return field;
}

} // namespace mimica
