#include "editor/hierarchy/acting/camera_dialog.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/hierarchy/acting/camera_presets.h"
#include "editor/hierarchy/acting/still.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace mimica {
namespace {

constexpr QSize pictureSize{400, 225};

Id lensOwner(const Project& project, Id type) {
    const std::vector<const CharacterClass*> line = project.ancestry(type);
    return (*std::ranges::find_if(line, [](const CharacterClass* one) { return one->lens.has_value(); }))->id;
}

std::pair<double, double> rangeOf(Lens::Knob knob) {
    using enum Lens::Knob;
    if (knob >= Left) {
        return {knob >= Width ? 0 : -100, 100};
    }
    return knob == Zoom ? std::pair(5.0, 10'000.0)
                        : std::pair(knob == EyeHeight ? 1 : -limits::distance, limits::distance);
}

} // namespace

CameraDialog::CameraDialog(Workspace& workspace, Id type, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mType(lensOwner(workspace.project(), type)),
      mFollows(narrowList(tr("Follows"), 16)), mTurns(new QCheckBox(tr("Turns as it turns"))),
      mProjection(narrowList(tr("Far things"), 16)), mShape(narrowList(tr("Shape"), 16)), mCameraPreview(new QLabel),
      mFilmPreview(new QLabel), mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Aim the camera"));
    auto* pictures = new QVBoxLayout;
    pictures->setSpacing(6);
    for (const auto& [label, title] : {std::pair(mCameraPreview, tr("What it sees")),
                                       std::pair(mFilmPreview, tr("How the film begins, with all cameras"))}) {
        label->setFixedSize(pictureSize);
        label->setAccessibleName(title);
        pictures->addWidget(controls::label(title, "phrase"));
        pictures->addWidget(label);
    }
    pictures->addStretch();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addLayout(makeForm(), 1);
    columns->addLayout(pictures);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::paragraph(QString::fromStdString(workspace.project().classAt(mType).name), "heading"));
    layout->addLayout(columns);
    layout->addWidget(controls::paragraph(
        tr("Each number is one of the camera’s values, so rules, animated values and the timeline can change it."),
        "hint"));
    layout->addLayout(controls::closingRow(*this, controls::confirm(*this, "done", tr("Done")), mProblem));

    mPreviewTimer.setSingleShot(true);
    connect(&mPreviewTimer, &QTimer::timeout, this, &CameraDialog::showPictures);
    const auto soon = [this] { mPreviewTimer.start(40); };
    for (const QComboBox* list : {mFollows, mProjection, mShape}) {
        connect(list, &QComboBox::activated, this, soon);
    }
    connect(mTurns, &QCheckBox::clicked, this, soon);
    for (const NumberBox* box : mKnobs) {
        connect(box, &QDoubleSpinBox::valueChanged, this, soon);
    }
    showPictures();
}

QLayout* CameraDialog::makeForm() {
    const Project& project = mWorkspace.project();
    const Lens& lens = *project.lensOf(mType);
    listClasses(*mFollows, project, tr("Nobody"), lens.follows == Id::None ? rootClassId : lens.follows, mType);
    mTurns->setChecked(lens.turns);
    mProjection->addItems({tr("Keep their size"), tr("Look smaller (perspective)")});
    mProjection->setCurrentIndex(static_cast<int>(lens.projection));
    mShape->addItems({tr("Rectangle"), tr("Circle"), tr("Diamond"), tr("Star"), tr("Heart")});
    mShape->setCurrentIndex(static_cast<int>(lens.shape));
    auto* form = new QFormLayout;
    form->setSpacing(6);
    form->addRow(tr("Follows"), mFollows);
    form->addRow({}, mTurns);
    form->addRow(tr("Far things"), mProjection);
    form->addRow(tr("Shape"), mShape);
    for (std::size_t index = 0; index < Lens::knobCount; ++index) {
        const auto knob = static_cast<Lens::Knob>(index);
        const QString name = CameraPresets::name(knob);
        const auto [least, most] = rangeOf(knob);
        auto* box = new NumberBox(name, CameraPresets::knob(project, mType, knob), least, most);
        box->setButtonSymbols(QAbstractSpinBox::UpDownArrows);
        box->setFixedWidth(120);
        box->setSingleStep(knob <= Lens::Knob::Zoom ? 10 : 5);
        box->setSuffix(knob < Lens::Knob::Zoom ? tr(" pixels") : "%");
        form->addRow(name.left(1).toUpper() + name.mid(1), box);
        mKnobs.at(index) = box;
    }
    return form;
}

void CameraDialog::applyTo(Project& project) const {
    Lens& lens = project.classAt(mType).lens.value();
    lens.follows = chosenId(*mFollows) == rootClassId ? Id::None : chosenId(*mFollows);
    lens.turns = mTurns->isChecked();
    lens.projection = static_cast<Lens::Projection>(mProjection->currentIndex());
    lens.shape = static_cast<Lens::Shape>(mShape->currentIndex());
    for (std::size_t index = 0; index < Lens::knobCount; ++index) {
        const auto knob = static_cast<Lens::Knob>(index);
        if (const double value = mKnobs.at(index)->value(); value != CameraPresets::knob(project, mType, knob)) {
            CameraPresets::setKnob(project, mType, knob, value);
        }
    }
}

void CameraDialog::showPictures() {
    mTurns->setEnabled(chosenId(*mFollows) != rootClassId);
    const Result<void> shown = attempt([this] {
        Project project = mWorkspace.project();
        applyTo(project);
        const ProgramPtr program = orFail(programOf(project));
        for (const auto& [label, camera] :
             {std::pair(mCameraPreview, project.classAt(mType).name), std::pair(mFilmPreview, std::string())}) {
            QImage picture =
                orFail(stillOf(program, mWorkspace.sceneIndex(), camera, pictureSize * devicePixelRatioF()));
            picture.setDevicePixelRatio(devicePixelRatioF());
            label->setPixmap(QPixmap::fromImage(picture));
        }
    });
    mProblem->setText(shown ? QString() : describe(shown.error()));
}

void CameraDialog::accept() {
    const Result<void> result =
        mWorkspace.document().tryEdit(tr("Aim Camera"), [this](Project& project) { applyTo(project); });
    result ? QDialog::accept() : mProblem->setText(describe(result.error()));
}

} // namespace mimica
