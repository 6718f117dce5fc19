#pragma once

#include "editor/core/widgets/job_bar.h"
#include "editor/lab/net/token_game.h"

#include <QWidget>

class QPushButton;

namespace mimica {

/// Analyses the project's net in the background whenever the results are wanted. As a widget, it shows a progress bar
/// and a button that stops or restarts the analysis.
class NetAnalyser : public QWidget {
    Q_OBJECT

public:
    explicit NetAnalyser(TokenGame& game);

    /// The analysis of the current net, or null until it has finished.
    [[nodiscard]] const std::shared_ptr<const NetAnalysis>& analysis() const { return mAnalysis; }
    /// Says whether the results are on show. An analysis starts by itself only while they are.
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
