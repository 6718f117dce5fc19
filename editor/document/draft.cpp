#include "editor/document/draft.h"

#include <QVariant>

namespace mimica {

namespace {

constexpr auto documentProperty = "documentOfDrafts";

} // namespace

void Draft::serve(QObject& window, Document& document) {
    window.setProperty(documentProperty, QVariant::fromValue(&document));
}

void Draft::cancelAllIn(const QObject& widget) {
    std::ranges::for_each(widget.findChildren<Draft*>(), &Draft::cancel);
}

Draft::Draft(QObject& owner, QString description, Document::Change keep)
    : QObject(&owner), mDescription(std::move(description)), mKeep(std::move(keep)) {}

void Draft::touch() {
    for (const QObject* above = parent(); mDocument == nullptr && above != nullptr; above = above->parent()) {
        mDocument = above->property(documentProperty).value<Document*>();
    }
    if (mDocument != nullptr) {
        mDocument->noteDraft(*this, mKeep);
    }
}

bool Draft::cancel() {
    const bool hadWork = mDocument != nullptr && mDocument->keepForUndo(mDescription, mKeep);
    finish();
    return hadWork;
}

void Draft::finish() {
    if (Document* document = std::exchange(mDocument, nullptr)) {
        document->forgetDraft(*this);
    }
}

} // namespace mimica
