#include "asmobj/model/text_template.h"
#include "asmobj/visual/clauses/templates.h"
#include "asmobj/xml/formats.h"
#include "editor/app/window/file_commands.h"
#include "editor/app/window/studio.h"
#include "editor/assets/pictures/picture_files.h"
#include "editor/behaviour/cards/rules_pane.h"
#include "editor/core/files/files.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/language.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/theme.h"
#include "editor/school/welcome/samples.h"
#include "tests/editor/support/cast_of.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QAccessible>
#include <QAction>
#include <QLabel>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollArea>
#include <QTranslator>
#include <QXmlStreamReader>

#include <cmath>

using namespace mimica;
using namespace mimica::test;

namespace {

/// Goes through the studio's windows and panes, by their English names in the present language.
void tour(Robot& robot, const std::function<void()>& look) {
    const auto trigger = [&](const char* context, const char* text) {
        const QList<QAction*> actions = robot.window().findChildren<QAction*>();
        const auto found = std::ranges::find(actions, QCoreApplication::translate(context, text), &QAction::text);
        INFO(text);
        REQUIRE(found != actions.end());
        (*found)->trigger();
        robot.key(Qt::Key_Shift);
        look();
    };
    look();
    for (const auto& [context, text] :
         {std::pair("mimica::StudioActions", "New Character…"), std::pair("mimica::StudioActions", "Teach"),
          std::pair("mimica::StudioActions", "Why?"), std::pair("mimica::ExpertTools", "Rules in ASM Notation"),
          std::pair("mimica::Classroom", "Make This a Challenge…"), std::pair("mimica::Classroom", "Class View…"),
          std::pair("mimica::FilmTools", "Storyboard…"), std::pair("mimica::FilmTools", "Animate This Character…"),
          std::pair("mimica::FilmTools", "Export a Film…"),
          std::pair("mimica::AnalysisTools", "Explore: Can It Be Won?")}) {
        trigger(context, text);
        robot.key(Qt::Key_Escape);
    }
    trigger("mimica::FilmTools", "Timeline");
    robot.front().close();
    trigger("mimica::AnalysisTools", "Petri Net");
    robot.front().close();
    trigger("mimica::HelpMenu", "Manual");
    robot.front().close();
    trigger("mimica::StudioActions", "Dashboard");
    trigger("mimica::StudioActions", "Family tree");
    trigger("mimica::StudioActions", "Home");
}

double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

} // namespace

TEST_CASE("A character and its rule can be made by keyboard alone") {
    Robot robot;
    robot.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    robot.type("Hopper");
    robot.key(Qt::Key_Return);
    for (int count = 0; count < 40 && QApplication::focusWidget()->objectName() != "cast"; ++count) {
        robot.key(Qt::Key_Tab);
    }
    robot.key(Qt::Key_Return);
    const Point start = robot.project().scenes[0].placements->at(0).position;
    robot.key(Qt::Key_T, Qt::ControlModifier);
    robot.key(Qt::Key_Right);
    robot.key(Qt::Key_Return);
    CHECK(robot.sentences() == std::vector<std::string>{"Always move forward."});
    CHECK(robot.all<QFrame>("Always move forward.").size() == 1);
    robot.key(Qt::Key_F6);
    CHECK(castOf(*robot.run().program(), robot.run().state()).at(0).position == start + Point{30, 0});
}

TEST_CASE("Every control that takes the keyboard has a name for screen readers") {
    Robot robot("pacman.mimica");
    tour(robot, [&] {
        for (QWidget* widget : robot.all<QWidget>()) {
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
                INFO(widget->metaObject()->className() << " in " << widget->parent()->metaObject()->className());
                CHECK_FALSE(face->text(QAccessible::Name).isEmpty());
            }
        }
    });
}

TEST_CASE("No name from a file is shown as rich text") {
    const QString sample = GENERATE("pacman", "traffic-lights", "forest-fire", "lost-star");
    QString bytes = QString::fromStdString(readBytes(":/projects/" + sample + ".mimica").value());
    bytes.replace(QRegularExpression(R"(( (name|title|text|message)="|<Title>|<Note>)(?!VisibleClass))"),
                  R"(\1&lt;i&gt;)");
    Robot robot(std::get<Project>(readXml(bytes.toStdString()).value()));
    int named = 0;
    tour(robot, [&] {
        for (const QWidget* widget : robot.all<QWidget>()) {
            INFO(widget->metaObject()->className() << " in " << widget->parent()->metaObject()->className());
            CHECK_FALSE(widget->toolTip().contains("<i>"));
            if (const auto* label = qobject_cast<const QLabel*>(widget);
                label != nullptr && label->text().contains("<i>")) {
                CHECK(label->textFormat() == Qt::PlainText);
                ++named;
            }
        }
    });
    CHECK(named > 0);
}

TEST_CASE("Every window fits a small screen in every language, and no button is cut short") {
    const auto restore = qScopeGuard([] { language::use("en"); });
    language::use(GENERATE("en", "pt_BR", "es"));
    Robot robot("pacman.mimica");
    robot.window().resize(1366, 720);
    tour(robot, [&] {
        INFO(robot.front().windowTitle().toStdString());
        CHECK(robot.front().width() <= 1366);
        CHECK(robot.front().height() <= 720);
        for (const QAbstractButton* button : robot.all<QAbstractButton>()) {
            INFO(button->text().toStdString());
            CHECK((button->text().isEmpty() || button->width() >= button->minimumSizeHint().width()));
        }
    });
}

TEST_CASE("The dashboard and its dialogs fit a small screen and have names, in every language") {
    const auto restore = qScopeGuard([] { language::use("en"); });
    language::use(GENERATE("en", "pt_BR", "es"));
    Robot robot(GENERATE("wolves-sheep-grass.mimica", "forest-fire.mimica"));
    robot.window().resize(1366, 720);
    for (const char* button : {"Add", "Set-up", "Looks", "Experiment"}) {
        robot.press(QCoreApplication::translate("mimica::DashboardPane", button));
        INFO(button);
        CHECK(robot.front().width() <= 1366);
        CHECK(robot.front().height() <= 720);
        for (QWidget* widget : robot.all<QWidget>()) {
            INFO(widget->metaObject()->className() << " in " << widget->parent()->metaObject()->className());
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
                CHECK_FALSE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty());
            }
            if (const auto* one = qobject_cast<QAbstractButton*>(widget); one != nullptr && !one->text().isEmpty()) {
                INFO(one->text().toStdString());
                CHECK(one->width() >= one->minimumSizeHint().width());
            }
        }
        robot.key(Qt::Key_Escape);
    }
}

TEST_CASE("No card of a sample is wider than the rules pane, in any language") {
    const auto restore = qScopeGuard([] { language::use("en"); });
    language::use(GENERATE("en", "pt_BR", "es"));
    Robot robot;
    const QScrollArea& pane = *robot.the<RulesPane>().findChild<QScrollArea*>();
    for (const QString& path : samples::on(samples::Shelf::Games)) {
        robot.window().files().openSample(path);
        for (const CharacterClass* type : robot.project().cardOwners()) {
            robot.window().workspace().selectClass(type->id);
            robot.key(Qt::Key_Shift);
            INFO(path.toStdString() << " " << type->name);
            CHECK(pane.widget()->width() <= pane.viewport()->width());
        }
    }
}

TEST_CASE("Translations keep their placeholders, and cover the samples and the picture library") {
    const QString code = GENERATE("pt_BR", "es");
    const auto placeholders = [](const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(%\d|\[\*\]|\*\.\w+)").globalMatch(text)) {
            found << match.captured();
        }
        found.sort();
        found.removeDuplicates();
        return found;
    };
    QXmlStreamReader reader(
        QByteArray::fromStdString(readBytes(MIMICA_SOURCE_DIR "/editor/translations/mimica_" + code + ".ts").value()));
    for (QString source; !reader.atEnd(); reader.readNext()) {
        if (reader.isStartElement() && reader.name() == u"source") {
            source = reader.readElementText();
        } else if (reader.isStartElement() && reader.name() == u"translation") {
            INFO(source.toStdString());
            CHECK(placeholders(reader.readElementText()) == placeholders(source));
        }
    }

    QTranslator content;
    REQUIRE(content.load(":/translations/content_" + code));
    const auto checkCovered = [&](const std::string& text) {
        INFO(text);
        CHECK_FALSE(content.translate("Content", text.c_str()).isEmpty());
    };
    std::ranges::for_each(libraryPictures(), checkCovered, &Picture::name);
    std::ranges::for_each(libraryBackdrops(), checkCovered, &Picture::name);
    const auto restore = qScopeGuard([] { language::use("en"); });
    language::use(code);
    using enum samples::Shelf;
    for (const QString& path : samples::on(Games) + samples::on(Science) + samples::on(Stories) + samples::on(Nets) +
                                   samples::on(Challenges)) {
        const Project english = loadFile(path).value().project.value();
        checkCovered(english.title);
        checkCovered(english.challenge ? english.challenge->instructions : english.note);
        std::ranges::for_each(std::span(english.classes).subspan(1), checkCovered, &CharacterClass::name);
        std::ranges::for_each(english.variables, checkCovered, &Variable::name);
        for (const Gadget& gadget : english.dashboard.gadgets) {
            if (!gadget.title.empty()) {
                checkCovered(gadget.title);
            }
        }
        INFO(path.toStdString());
        const Project translated = samples::load(path).value();
        CHECK(programOf(translated));
        CHECK(translated.note != english.note);
        for (CharacterClass type : translated.classes) {
            const auto checkNames = [&](const std::string& text) {
                INFO(text);
                for (const TemplatePart& part : splitTemplate(text)) {
                    CHECK((!part.isName || valueCalled(translated, type.id, part.text) != nullptr));
                }
                return text;
            };
            checkNames(type.label.value_or(Label()).text);
            forEachTemplate(type, checkNames);
        }
    }
}

TEST_CASE("Changing the language or the colours keeps the project and its history") {
    const auto restore = qScopeGuard([] {
        Preferences::setLanguage("en");
        Preferences::setColours(Preferences::Colours::Light);
        applyPreferences();
    });
    const QTemporaryDir folder;
    const Studio studio(MIMICA_SOURCE_DIR "/projects/walkers.mimica", folder.path());
    Document& document = studio.window().workspace().document();
    REQUIRE(document.edit("Edit", [](Project& project) { project.note = "Mine"; }));
    const Id branch = document.project()->classes.back().cards.at(0).branches[0].id;
    const QString english = Sentences::quote(*document.project(), branch);
    Preferences::setLanguage("es");
    Preferences::setColours(Preferences::Colours::Dark);
    Robot::await("the new window", [&] { return studio.window().palette().window().color().lightness() < 100; });
    CHECK(Sentences::quote(*document.project(), branch) != english);
    CHECK(studio.window().isWindowModified());
    CHECK(studio.window().workspace().project().note == "Mine");
    document.history().undo();
    CHECK_FALSE(studio.window().isWindowModified());
}

TEST_CASE("Text has the contrast of WCAG AA on every ground, in both themes") {
    const auto restore = qScopeGuard([] { theme::apply(); });
    theme::apply(GENERATE(false, true));
    for (const char* text : {"text", "hint", "link", "problem"}) {
        for (const char* ground : {"surface", "window", "locked", "warning", "success"}) {
            INFO(text << " on " << ground);
            CHECK(contrastOf(theme::colour(text), theme::colour(ground)) >= 4.5);
        }
    }
}
