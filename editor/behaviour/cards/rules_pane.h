#pragma once

#include "editor/behaviour/cards/rule_list.h"
#include "editor/core/widgets/lazy_column.h"
#include "editor/core/workspace/workspace.h"

#include <QWidget>

#include <optional>
#include <set>
#include <vector>

class QLabel;
class QLineEdit;
class QScrollArea;
class QVBoxLayout;

namespace mimica {

class CardFrame;

/// The Behaviour Editor: a row for each card of the selected class, and then for those that it inherits. One card at a
/// time is open. While the search field holds words, it lists the cards of all classes that have them.
class RulesPane : public QWidget {
    Q_OBJECT

public:
    explicit RulesPane(Workspace& workspace, QWidget* parent = nullptr);

    /// Shows a rule that is being taught, or the answers to "Why?", in place of the cards until that widget is deleted.
    void showInstead(QWidget* replacement);

private:
    /// A place to drop a card: before or after the entry with that index.
    struct DropPlace {
        std::size_t index;
        bool isAfter;
    };

    void followEdit(const ProjectPtr& before);
    void showClass();
    void refresh();
    [[nodiscard]] LazyColumn::Item itemOf(const RuleEntry& entry);
    [[nodiscard]] QWidget* makeCard(const RuleEntry& entry);
    [[nodiscard]] QWidget* makeHeading(const RuleEntry& entry);
    /// Adds the shown class's examples to the entries. Those that the cards do not fit are never folded away.
    void listExamples();
    void showHint();

    /// Opens a card and brings it into sight. Id::None closes the open one.
    CardFrame* open(Id card);
    CardFrame* reveal(Id card);
    void showCard(Id card);
    void focusNeighbour(const CardFrame* from, int way);

    [[nodiscard]] std::optional<DropPlace> dropPlaceAt(const RuleEntry& dragged, QPoint globalPosition) const;
    void showDropPlace(const RuleEntry& dragged, QPoint globalPosition);
    void drop(const RuleEntry& dragged, QPoint globalPosition);

    void light(const Activity& activity);
    /// For the Director of a project with several scenes, it first asks which scenes the card is for.
    void offerEmptyCard(const QWidget* anchor);
    /// With a scene, the card starts with the condition that this scene is running.
    void addEmptyCard(Id scene);
    void hideCards(bool hidden);

    Workspace& mWorkspace;
    QWidget* mHeading;
    QLabel* mPortrait;
    QLabel* mTitle;
    QLineEdit* mSearch;
    QScrollArea* mScroller;
    LazyColumn* mList;
    QWidget* mDropLine;
    QLabel* mHint;
    QVBoxLayout* mDraftPlace;
    int mReplacementCount = 0;
    Id mShownClass = Id::None;
    Id mOpenCard = Id::None;
    /// The groups, scenes and ancestors whose cards are hidden.
    std::set<Id> mFolded;
    bool mShowsExamples = false;
    std::vector<RuleEntry> mEntries;
    /// Counts the edits. Headings have it in their keys, so that each edit makes them anew.
    int mEdition = 0;
};

} // namespace mimica
