#pragma once

#include "editor/core/text/net_words.h"
#include "editor/lab/net/net_analyser.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace mimica {

class VerdictRow;

/// Shows a net's properties, and answers questions about a place's bound, a marking's reachability and the synchronic
/// distance of two transitions.
class AnalysisPane : public QWidget {
    Q_OBJECT

public:
    AnalysisPane(TokenGame& game, NetAnalyser& analyser);

private:
    void refresh();
    void present(VerdictRow& row, const NetWords::Statement& statement);
    void askBound();
    void askReach();
    void askDistance();

    TokenGame& mGame;
    NetAnalyser& mAnalyser;
    QLayout* mVerdicts;
    QComboBox* mPlace;
    VerdictRow* mBound;
    QLabel* mOrder;
    QLineEdit* mMarking;
    VerdictRow* mReach;
    QComboBox* mOne;
    QComboBox* mOther;
    VerdictRow* mDistance;
    JobRunner mJobs{this};
};

} // namespace mimica
