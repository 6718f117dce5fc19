#include "editor/app/window/preference_menus.h"

#include "editor/core/files/preferences.h"
#include "editor/core/text/language.h"
#include "editor/core/widgets/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace mimica {

void PreferenceMenus::addTo(QMenu& menu, QActionGroup& lockable) {
    QAction* advanced = lockable.addAction(menu.addAction(tr("Advanced Mode"), &menu, &Preferences::setAdvanced));
    advanced->setCheckable(true);
    Preferences::followMode(advanced, [advanced](bool on) { advanced->setChecked(on); });

    QAction* smooth = menu.addAction(tr("Smooth Motion"), &menu, &Preferences::setSmooth);
    smooth->setCheckable(true);
    Preferences::followSmoothness(smooth, [smooth](bool on) { smooth->setChecked(on); });

    const auto addChoice = [](QMenu* list, const QString& text, bool isChosen, const std::function<void()>& choose) {
        QAction* choice = list->addAction(text, list, choose);
        choice->setCheckable(true);
        choice->setChecked(isChosen);
    };
    QMenu* languages = menu.addMenu(theme::icon("language"), tr("Language"));
    std::vector<language::Choice> choices = language::all();
    choices.insert(choices.begin(), {{}, tr("Like This Computer")});
    for (const language::Choice& choice : choices) {
        addChoice(languages, choice.name, choice.code == Preferences::language(),
                  [code = choice.code] { Preferences::setLanguage(code); });
    }
    using enum Preferences::Colours;
    QMenu* colours = menu.addMenu(theme::icon("palette"), tr("Colours"));
    for (const auto& [kind, name] :
         {std::pair(System, tr("Like This Computer")), std::pair(Light, tr("Light")), std::pair(Dark, tr("Dark"))}) {
        addChoice(colours, name, kind == Preferences::colours(), [chosen = kind] { Preferences::setColours(chosen); });
    }
    lockable.addAction(languages->menuAction());
    lockable.addAction(colours->menuAction());
}

} // namespace mimica
