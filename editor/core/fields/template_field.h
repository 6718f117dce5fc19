#pragma once

#include "asmobj/visual/project/project.h"

#include <QLineEdit>

namespace mimica {

/// A field for a text in which `{score}` stands for the value of that name. Its button, or the Down key, lists the
/// values to put in.
class TemplateField : public QLineEdit {
    Q_OBJECT

public:
    /// Offers the world's values, and the attributes of `ownerClass`, which may be Id::None.
    TemplateField(const Project& project, Id ownerClass, QWidget* parent = nullptr);

    /// Also offers a value that the project lacks. The caller makes it if the text uses it.
    void addName(const QString& name);
    /// Opens the list of values under the field.
    void offerValues();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QStringList mNames;
};

} // namespace mimica
