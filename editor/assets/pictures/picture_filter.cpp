#include "editor/assets/pictures/picture_filter.h"

#include "editor/assets/pictures/picture_library.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace mimica {
namespace {

/// The ids of the buttons.
constexpr int allPictures = 0;
constexpr int ownPictures = 1;
constexpr int firstCategory = 2;

} // namespace

PictureFilter::PictureFilter(PictureUse use, QWidget* parent)
    : QWidget(parent), mUse(use), mSearch(new QLineEdit), mCategories(new QButtonGroup(this)) {
    mSearch->setAccessibleName(tr("Search"));
    mSearch->setPlaceholderText(tr("Search"));
    mSearch->setClearButtonEnabled(true);
    mSearch->setMinimumWidth(130);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(mSearch, 1);
    for (const QString& title : QStringList{tr("All"), tr("Mine")} + PictureLibrary::categoriesFor(use)) {
        QToolButton* button = controls::tool({}, title, "answer", {});
        button->setCheckable(true);
        mCategories->addButton(button, static_cast<int>(mCategories->buttons().size()));
        row->addWidget(button);
    }
    mCategories->button(allPictures)->setChecked(true);
    connect(mSearch, &QLineEdit::textEdited, this, [this] {
        mCategories->button(allPictures)->setChecked(true);
        Q_EMIT changed();
    });
    connect(mCategories, &QButtonGroup::idClicked, this, [this] {
        mSearch->clear();
        Q_EMIT changed();
    });
}

bool PictureFilter::admits(const Picture& picture, bool isOwn) const {
    const int chosen = mCategories->checkedId();
    if (chosen >= firstCategory) {
        return PictureLibrary::categoriesOf(picture, mUse)
            .contains(PictureLibrary::categoriesFor(mUse).at(chosen - firstCategory));
    }
    return chosen == ownPictures
               ? isOwn
               : admitsAll() || PictureLibrary::matches(PictureLibrary::searchWordsOf(picture, mUse), mSearch->text());
}

bool PictureFilter::admitsAll() const {
    return mCategories->checkedId() == allPictures && query().isEmpty();
}

QString PictureFilter::query() const {
    return mSearch->text().simplified();
}

void PictureFilter::clear() {
    mCategories->button(allPictures)->click();
}

void PictureFilter::keyPressEvent(QKeyEvent* event) {
    // Enter after a search picks a picture, and must not reach the dialog's default button.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && mSearch->hasFocus()) {
        Q_EMIT entered();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace mimica
