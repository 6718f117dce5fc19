#include "editor/hierarchy/tree/class_form.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mimica {

namespace {

constexpr int largestBody = 4096;
constexpr int farthestLayer = 99;

QLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    return row;
}

} // namespace

ClassForm::ClassForm(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mCommands(workspace, this), mName(new QLineEdit), mParent(new QComboBox),
      mPicture(controls::button("picture", tr("Change…"), "", [this] { mCommands.askForPicture(mType); })),
      mTurning(new QComboBox),
      mWidth(spinBox(tr("Width in pixels"), 1, largestBody, [](Body& body, int value) { body.size.x = value; })),
      mHeight(spinBox(tr("Height in pixels"), 1, largestBody, [](Body& body, int value) { body.size.y = value; })),
      mLayer(spinBox(tr("Higher layers are in front"), -farthestLayer, farthestLayer,
                     [](Body& body, int value) { body.layer = value; })),
      mPeriod(spinBox(tr("It acts once in so many steps"), 1, limits::period,
                      [](Body& body, int value) { body.period = value; })),
      mSolid(new QCheckBox(tr("Solid"))) {
    mName->setMaxLength(limits::nameLength);
    mParent->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mTurning->addItems({tr("Turns with it"), tr("Flips left and right"), tr("Stays upright")});
    mSolid->setToolTip(tr("Two solid characters cannot be in the same place"));
    auto* form = new QFormLayout(this);
    mName->setAccessibleName(tr("Name"));
    form->addRow(tr("Name"), mName);
    form->addRow(tr("Is a kind of"), mParent);
    form->addRow(tr("Picture"), rowOf({mPicture, controls::button("dial", tr("By direction…"), "",
                                                                  [this] { mCommands.openDial(mType); })}));
    form->addRow(tr("The picture"), mTurning);
    form->addRow(tr("Size"), rowOf({mWidth, mHeight}));
    form->addRow(tr("Layer"), rowOf({mLayer, mSolid}));
    form->addRow(tr("Acts every"), rowOf({mPeriod, controls::label(tr("step(s)"))}));
    form->setVerticalSpacing(3);

    connect(mName, &QLineEdit::editingFinished, this, [this] {
        if (mName->isModified()) {
            mCommands.rename(mType, mName->text());
            refresh();
        }
    });
    connect(mParent, &QComboBox::activated, this, [this] {
        mCommands.setParent(mType, chosenId(*mParent));
        refresh();
    });
    connect(mTurning, &QComboBox::activated, this,
            [this](int index) { changeBody([index](Body& body) { body.turning = static_cast<Turning>(index); }); });
    connect(mSolid, &QCheckBox::clicked, this, [this](bool on) { changeBody([on](Body& body) { body.solid = on; }); });
    connect(&workspace, &Workspace::changed, this, &ClassForm::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &ClassForm::refresh);
    refresh();
}

QSpinBox* ClassForm::spinBox(const QString& name, int least, int most, const std::function<void(Body&, int)>& set) {
    auto* box = new WholeNumberBox;
    box->setRange(least, most);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this,
            [this, set](int value) { changeBody([&](Body& body) { set(body, value); }); });
    return box;
}

void ClassForm::refresh() {
    const Project& project = mWorkspace.project();
    mType = mWorkspace.selectedCharacterClass();
    const CharacterClass& type = project.classAt(mType);
    const Body body = project.bodyOf(mType);
    mName->setText(Sentences::title(project, mType));
    listClasses(*mParent, project, Sentences::title(project, rootClassId), type.parent, mType);
    mPicture->setIcon(iconOf(project, mType));
    mTurning->setCurrentIndex(static_cast<int>(body.turning));
    for (const auto& [box, value] : {std::pair(mWidth, qRound(body.size.x)), std::pair(mHeight, qRound(body.size.y)),
                                     std::pair(mLayer, body.layer), std::pair(mPeriod, body.period)}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    const bool inheritsSolidity = project.bodyOf(type.parent).solid;
    mSolid->setChecked(body.solid);
    mSolid->setEnabled(!inheritsSolidity);
    setEnabled(mType != rootClassId);
}

} // namespace mimica
