#pragma once

#include "editor/core/widgets/job_bar.h"
#include "editor/lab/net/token_game.h"

#include <QWidget>

class QPushButton;

namespace mimica {

/// Analyses the project's net in the background while it is in sight, with a progress bar and a button that stops it.
class Analyst : public QWidget {
    Q_OBJECT

public:
    explicit Analyst(TokenGame& game);

    /// Of the net as it is; null until that is done.
    [[nodiscard]] const std::shared_ptr<const NetAnalysis>& analysis() const { return mAnalysis; }
    /// Whether anybody is looking at the results.
    void setWanted(bool wanted);

Q_SIGNALS:
    void changed();

private:
    void begin();
    void showState();

    TokenGame& mGame;
    std::shared_ptr<const NetAnalysis> mAnalysis;
    JobBar* mJob;
    QPushButton* mButton;
    bool mIsWanted = false;
};

} // namespace mimica
