#include "editor/app/cli/answers_json.h"

#include <QJsonObject>

namespace mimica::cli {

QJsonArray answersJson(const std::vector<Answer>& answers) {
    QJsonArray all;
    for (const Answer& answer : answers) {
        QJsonArray areas;
        for (const Outline& area : answer.areas) {
            QJsonArray corners;
            for (const Point corner : area) {
                corners.append(QJsonArray{corner.x, corner.y});
            }
            areas.append(corners);
        }
        QJsonObject json{{"class", answer.owner},
                         {"rule", answer.rule},
                         {"result", QString::fromUtf8(answerNames[answer.kind])},
                         {"answer", answer.text},
                         {"areas", areas}};
        if (answer.card != Id::None) {
            json["card"] = qint64{numberOf(answer.card)};
        }
        if (answer.culprit != 0) {
            json["because"] = static_cast<qint64>(answer.culprit);
        }
        all.append(json);
    }
    return all;
}

} // namespace mimica::cli
