#include "editor/values/badge_field.h"

#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace mimica {
namespace {

/// The rows of the list. A value that holds a character has a line in place of the number, and no bar.
enum BadgeRow : std::uint8_t { NoBadge, NumberBadge, BarBadge };

/// A new bar is full at the value that the characters start with, if that can be a bar's end.
double fullAtFirst(const Variable& attribute) {
    const double start = typedNumber(QString::fromStdString(toText(attribute.initial))).value_or(0);
    return typeOf(attribute.initial) == ValueType::Boolean ? 1 : start > 0 ? start : 10;
}

} // namespace

BadgeField::BadgeField(QWidget* parent)
    : QWidget(parent), mStyle(new QComboBox), mFullLabel(controls::label(tr("full at"), "hint")),
      mFull(new NumberBox(tr("The bar is full at"), 0)) {
    mStyle->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    mStyle->setAccessibleName(tr("Show on the character"));

    mFull->setKeyboardTracking(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 0, 4);
    row->addWidget(controls::label(tr("On it:"), "hint"));
    row->addWidget(mStyle);
    row->addWidget(mFullLabel);
    row->addWidget(mFull);
    row->addStretch();
    connect(mStyle, &QComboBox::activated, this, &BadgeField::edited);
    connect(mFull, &NumberBox::valueChanged, this, &BadgeField::edited);
}

bool BadgeField::isOwn(const LookLink& link) const {
    return link.aspect >= LookLink::Aspect::Number && link.type == mLink.type && link.variable == mLink.variable;
}

void BadgeField::present(const Project& project, Id type, const Variable& attribute) {
    mLink = {.type = type, .variable = attribute.id, .high = fullAtFirst(attribute)};
    const std::vector<LookLink>& links = project.dashboard.links;
    if (const auto found = std::ranges::find_if(links, [this](const LookLink& link) { return isOwn(link); });
        found != links.end()) {
        mLink = *found;
    }
    const bool isBar = mLink.aspect == LookLink::Aspect::Bar;
    mIsLink = attribute.holdsCharacter;
    mStyle->clear();
    mStyle->addItems(mIsLink ? QStringList{tr("Not shown"), tr("Show a line")}
                             : QStringList{tr("Not shown"), tr("Show number"), tr("Show bar")});
    mStyle->setCurrentIndex(isBar ? BarBadge : isOwn(mLink) ? NumberBadge : NoBadge);
    const QSignalBlocker blocker(mFull);
    mFull->setValue(isBar ? mLink.high : fullAtFirst(attribute));
    mFullLabel->setVisible(isBar);
    mFull->setVisible(isBar);
    setEnabled(typeOf(attribute.initial) != ValueType::String);
}

void BadgeField::applyTo(Project& project) const {
    std::erase_if(project.dashboard.links, [this](const LookLink& link) { return isOwn(link); });
    if (mStyle->currentIndex() != NoBadge) {
        LookLink& link = project.dashboard.links.emplace_back(mLink);
        link.aspect = mIsLink                              ? LookLink::Aspect::Line
                      : mStyle->currentIndex() == BarBadge ? LookLink::Aspect::Bar
                                                           : LookLink::Aspect::Number;
        link.high = mFull->value();
    }
}

} // namespace mimica
