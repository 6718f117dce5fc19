#include "editor/core/document/draft.h"

#include <algorithm>
#include <utility>

namespace mimica {

void Draft::cancelAllIn(const QObject& widget) {
    std::ranges::for_each(widget.findChildren<Draft*>(), &Draft::cancel);
}

Draft::Draft(Document& document, QObject& owner, QString description, Document::Change keep)
    : QObject(&owner), mDescription(std::move(description)), mKeep(std::move(keep)), mDocument(document) {}

void Draft::touch() {
    mIsOpen = true;
    mDocument.noteDraft(*this, mKeep);
}

bool Draft::cancel() {
    const bool hadWork = mIsOpen && mDocument.keepForUndo(mDescription, mKeep);
    finish();
    return hadWork;
}

void Draft::finish() {
    if (std::exchange(mIsOpen, false)) {
        mDocument.forgetDraft(*this);
    }
}

} // namespace mimica
