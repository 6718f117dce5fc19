#include "editor/film/storyboard/storyboard_dialog.h"

#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/translate/storyboard.h"
#include "editor/core/text/directions.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"
#include "editor/hierarchy/acting/cue_field.h"
#include "editor/hierarchy/acting/still.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

#include <set>

namespace mimica {
namespace {

constexpr QSize stillSize{288, 162};

std::set<Id> classesIn(const Scene& scene) {
    std::set<Id> types;
    std::ranges::transform(*scene.placements, std::inserter(types, types.end()), &Placement<Id>::type);
    std::ranges::transform(scene.fills, std::inserter(types, types.end()), &Fill<Id>::type);
    return types;
}

} // namespace

StoryboardDialog::StoryboardDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mDraft(workspace.project()), mShown(workspace.scene().id),
      mCards(new QHBoxLayout), mRemark(controls::paragraph({}, "hint")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Storyboard"));
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->addLayout(mCards);
    row->addWidget(controls::button("add", tr("New scene"), "", [this] { addScene(); }));
    row->addStretch();
    QScrollArea* area = controls::scrolling(strip);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("Tell a story, scene by scene"), "heading"));
    layout->addWidget(controls::paragraph(
        tr("Each scene is shot until its steps are over, or until somebody sends its message. Then the next begins."),
        "hint"));
    layout->addWidget(area, 1);
    layout->addLayout(controls::closingRow(*this, controls::confirm(*this, "done", tr("Done")), mRemark));
    resize(1130, 620);
    showScenes();
}

void StoryboardDialog::showScenes() {
    discardContents(*mCards);
    const Result<ProgramPtr> program = programOf(mDraft);
    for (std::size_t index = 0; index < mDraft.scenes.size(); ++index) {
        QImage still =
            program ? stillOf(*program, index, {}, stillSize * devicePixelRatioF()).value_or(QImage()) : QImage();
        still.setDevicePixelRatio(devicePixelRatioF());
        mCards->addWidget(makeCard(index, still));
    }
    showLength();
}

QWidget* StoryboardDialog::makeCard(std::size_t index, const QImage& still) {
    auto* name = new QLineEdit(QString::fromStdString(mDraft.scenes[index].name));
    name->setAccessibleName(tr("Name of scene %1").arg(index + 1));
    connect(name, &QLineEdit::textEdited, this,
            [this, index](const QString& text) { mDraft.scenes[index].name = text.simplified().toStdString(); });
    auto* picture = new QLabel;
    picture->setFixedSize(stillSize);
    picture->setPixmap(QPixmap::fromImage(still));
    auto* head = new QHBoxLayout;
    head->addWidget(controls::label(QString::number(index + 1), "heading"));
    head->addWidget(name, 1);
    auto* card = new QFrame;
    card->setObjectName("gadget");
    card->setFixedWidth(stillSize.width() + 24);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(10, 10, 10, 10);
    column->addLayout(head);
    column->addWidget(picture);
    column->addLayout(makeCredits(index));
    column->addStretch();
    column->addLayout(makeEnding(index));
    column->addLayout(makeButtons(index));
    return card;
}

QLayout* StoryboardDialog::makeCredits(std::size_t index) const {
    const Scene& scene = mDraft.scenes[index];
    const std::set<Id> own = classesIn(scene);
    std::set<Id> all = own;
    for (const Scene& earlier : std::span(mDraft.scenes).first(index)) {
        std::ranges::copy_if(classesIn(earlier), std::inserter(all, all.end()),
                             [this](Id type) { return mDraft.lifetimeOf(type).lasts; });
    }
    const Picture* backdrop = mDraft.findPicture(scene.backdrop);
    QStringList decor = backdrop == nullptr ? QStringList() : QStringList{tr("a backdrop")};
    QStringList actors;
    QStringList cameras;
    for (const Id type : all) {
        const bool acts = mDraft.lifetimeOf(type) != Lifetime() ||
                          std::ranges::any_of(mDraft.ancestry(type), [](const CharacterClass* one) {
                              return !one->cards.empty() || !one->motions.empty();
                          });
        const QString name = QString::fromStdString(mDraft.classAt(type).name);
        QStringList& role = acts ? actors : decor;
        (mDraft.lensOf(type) == nullptr ? role : cameras)
            << (own.contains(type) ? name : tr("%1 (from before)").arg(name));
    }
    auto* form = new QFormLayout;
    for (const auto& [title, names] :
         {std::pair(tr("Decor"), decor), std::pair(tr("Actors"), actors), std::pair(tr("Cameras"), cameras)}) {
        form->addRow(controls::label(title, "phrase"), controls::paragraph(names.isEmpty() ? "–" : names.join(", ")));
    }
    return form;
}

QLayout* StoryboardDialog::makeEnding(std::size_t index) {
    const SceneEnding& until = mDraft.scenes[index].until;
    QSpinBox* steps = stepsBox(tr("Steps of scene %1").arg(index + 1), 0, until.steps);
    steps->setSpecialValueText(tr("no set time"));
    connect(steps, &QSpinBox::valueChanged, this, [this, index](int value) {
        mDraft.scenes[index].until.steps = value;
        showLength();
    });
    auto* message = new QLineEdit(QString::fromStdString(until.message));
    message->setAccessibleName(tr("Message that ends scene %1").arg(index + 1));
    message->setMaxLength(200);
    message->setPlaceholderText(tr("none"));
    connect(message, &QLineEdit::textEdited, this, [this, index](const QString& text) {
        mDraft.scenes[index].until.message = text.simplified().toStdString();
    });
    auto* form = new QFormLayout;
    form->addRow(controls::label(tr("Shoot until"), "phrase"), steps);
    form->addRow(tr("or the message"), message);
    return form;
}

QLayout* StoryboardDialog::makeButtons(std::size_t index) {
    const auto swapper = [this, index](const QString& icon, const QString& text, std::size_t other) {
        QToolButton* button = controls::iconTool(icon, text, [this, index, other] {
            std::swap(mDraft.scenes[index], mDraft.scenes[other]);
            showScenes();
        });
        button->setEnabled(other < mDraft.scenes.size());
        return button;
    };
    auto* row = new QHBoxLayout;
    row->addWidget(swapper("chevron-left", tr("Move scene %1 earlier").arg(index + 1), index - 1));
    row->addWidget(controls::button("scene", tr("Arrange it on the stage"), "",
                                    [this, index] {
                                        mShown = mDraft.scenes[index].id;
                                        accept();
                                    }),
                   1);
    row->addWidget(swapper("chevron-right", tr("Move scene %1 later").arg(index + 1), index + 1));
    return row;
}

void StoryboardDialog::addScene() {
    Scene scene = mDraft.scenes.back();
    scene.name = tr("Scene %1").arg(mDraft.scenes.size() + 1).toStdString();
    scene.placements = {};
    scene.fills.clear();
    scene.until.message.clear();
    edits::addScene(mDraft, std::move(scene));
    showScenes();
}

void StoryboardDialog::showLength() {
    const std::optional<std::uint64_t> steps = lengthOf(mDraft, 0);
    controls::restyle(mRemark, "troubled", false);
    mRemark->setText(
        steps ? tr("The story takes at most %1 steps, which is %2 seconds.")
                    .arg(QString::number(*steps), Directions::number(static_cast<double>(*steps) / mDraft.speed))
              : QString());
}

void StoryboardDialog::accept() {
    const Result<void> result =
        mWorkspace.document().tryEdit(tr("Change Storyboard"), [this](Project& project) { project = mDraft; });
    if (!result) {
        controls::restyle(mRemark, "troubled", true);
        mRemark->setText(describe(result.error()));
        return;
    }
    if (mWorkspace.scene().id != mShown) {
        mWorkspace.showScene(static_cast<std::size_t>(mDraft.findScene(mShown) - mDraft.scenes.data()));
    }
    QDialog::accept();
}

} // namespace mimica
