#include "editor/behaviour/teach/teach_bar.h"

#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/kinds.h"
#include "editor/behaviour/sketch/sketch_surface.h"
#include "editor/core/fields/key_button.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace mimica {

TeachBar::TeachBar(SketchSurface& surface, QWidget* parent)
    : QFrame(parent), mSurface(surface), mKey(new KeyButton({})),
      mPressed(whenButton(tr("Pressed"), tr("Once for each press"), "pressed")),
      mHeld(whenButton(tr("Held"), tr("Every step while the key is down"), "held")),
      mNoKey(controls::iconTool("close", tr("No key"),
                                [this] { mSurface.apply([id = key()->id](Sketch& sketch) { sketch.drop(id); }); })),
      mOnlyIfEmpty(new QCheckBox(tr("Only if empty"))),
      mUnless(controls::button("no", tr("Unless…"), "", [this] { offerGuards(); })),
      mGlide(controls::button("glide", tr("Glide…"), "", [this] { offerGlides(); })) {
    setObjectName("panel");
    mOnlyIfEmpty->setToolTip(tr("Move or turn only if nobody is where it goes"));
    mUnless->setToolTip(tr("Do not move or turn if someone is where it goes"));
    mGlide->setToolTip(tr("Take several steps to get there"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    for (QWidget* part : std::array<QWidget*, 4>{mKey, mPressed, mHeld, mNoKey}) {
        row->addWidget(part);
    }
    row->addStretch();
    row->addWidget(mGlide);
    row->addWidget(mOnlyIfEmpty);
    row->addWidget(mUnless);

    connect(mKey, &KeyButton::heard, this, &TeachBar::hear);
    connect(mOnlyIfEmpty, &QCheckBox::clicked, this,
            [this](bool on) { mSurface.apply([on](Sketch& sketch) { sketch.setGuard(rootClassId, on); }); });
    connect(&surface, &SketchSurface::changed, this, &TeachBar::refresh);
    refresh();
}

const Clause* TeachBar::key() const {
    const std::vector<Clause>& conditions = mSurface.sketch().branch().conditions;
    const auto found = std::ranges::find(conditions, &kinds::key(), &Clause::kind);
    return found == conditions.end() ? nullptr : &*found;
}

QToolButton* TeachBar::whenButton(const QString& text, const QString& tip, const std::string& when) {
    QToolButton* button = controls::tool({}, text, "", [this, when] {
        mSurface.apply([clause = Clause(*key()).set("when", when)](Sketch& sketch) { sketch.put(clause); });
    });
    button->setToolTip(tip);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    return button;
}

void TeachBar::hear(const std::string& name) {
    // A player expects to keep moving for as long as she holds the key.
    const bool moves = isArrowKey(name) || mSurface.sketch().actionOn(Id::None, kinds::move()) != nullptr;
    Clause clause =
        key() != nullptr ? *key() : Clause::of(kinds::key()).set("when", std::string(moves ? "held" : "pressed"));
    mSurface.apply([&](Sketch& sketch) { sketch.put(clause.set("key", name)); });
}

void TeachBar::offerGuards() {
    const Project& project = mSurface.sketch().project();
    QMenu* menu = controls::menu(this);
    for (const CharacterClass* type : inTreeOrder(project)) {
        if (type->id != rootClassId) {
            const bool guarded = mSurface.sketch().guardAgainst(type->id) != Id::None;
            const QString text = guarded ? tr("✓ Unless some %1 is there") : tr("Unless some %1 is there");
            menu->addAction(iconOf(project, type->id), controls::literal(text.arg(QString::fromStdString(type->name))),
                            this, [this, guarded, id = type->id] {
                                mSurface.apply([&](Sketch& sketch) { sketch.setGuard(id, !guarded); });
                            });
        }
    }
    controls::popUpBelow(menu, mUnless);
}

const Clause* TeachBar::lastMove() const {
    const std::vector<Clause>& actions = mSurface.sketch().branch().actions;
    const auto found = std::ranges::find_if(actions.rbegin(), actions.rend(), [](const Clause& action) {
        return action.is(kinds::move()) && action.offset() != Point{};
    });
    return found == actions.rend() ? nullptr : &*found;
}

void TeachBar::offerGlides() {
    QMenu* menu = controls::menu(this);
    for (const int steps : {1, 2, 3, 5, 10, 20, 50}) {
        QAction* choice =
            menu->addAction(steps == 1 ? tr("Get there in one step") : tr("Glide over %1 steps").arg(steps), this,
                            [this, glide = asGlide(*lastMove(), steps)] {
                                mSurface.apply([&](Sketch& sketch) { sketch.put(glide); });
                            });
        choice->setCheckable(true);
        choice->setChecked(lastMove()->number("over") == steps);
    }
    controls::popUpBelow(menu, mGlide);
}

void TeachBar::refresh() {
    const Sketch& sketch = mSurface.sketch();
    const Clause* clause = key();
    mKey->setCaption(clause == nullptr ? tr("When key…") : tr("When %1 is").arg(Sentences::key(clause->text("key"))));
    for (QToolButton* button : {mPressed, mHeld, mNoKey}) {
        button->setVisible(clause != nullptr);
    }
    (clause != nullptr && clause->text("when") == "held" ? mHeld : mPressed)->setChecked(true);
    mOnlyIfEmpty->setEnabled(sketch.destination().has_value());
    mOnlyIfEmpty->setChecked(sketch.guardAgainst(rootClassId) != Id::None);
    mUnless->setEnabled(sketch.destination().has_value());
    mGlide->setEnabled(lastMove() != nullptr);
}

} // namespace mimica
