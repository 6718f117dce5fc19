#include "asmobj/formula/formula.h"

#include "asmobj/model/build.h"
#include "asmobj/support/limits.h"

#include <algorithm>

namespace mimica {

namespace {

struct Token {
    enum class Kind : std::uint8_t { Number, Text, Name, Function, Sign, End };

    Kind kind = Kind::End;
    std::string text;
    /// The token's byte range in the formula. `last` is one past its end.
    std::size_t first = 0;
    std::size_t last = 0;
};

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isInWord(char letter) {
    const auto lower = static_cast<char>(letter | 0x20);
    return isDigit(letter) || (lower >= 'a' && lower <= 'z') || letter == '_' || letter == '.' || (letter & 0x80) != 0;
}

/// Reads the token's text up to the `closing` character. A doubled `closing` is part of the text.
void readQuoted(std::string_view formula, char closing, Token& token) {
    for (; token.last < formula.size(); token.text += formula[token.last++]) {
        if (formula[token.last] == closing && (++token.last == formula.size() || formula[token.last] != closing)) {
            return;
        }
    }
    fail(Problem::UnfinishedFormula);
}

Token readToken(std::string_view formula, std::size_t first) {
    const char letter = formula[first];
    Token token{Token::Kind::Sign, {}, first, first + 1};
    if (letter == '[' || letter == '"') {
        token.kind = letter == '[' ? Token::Kind::Name : Token::Kind::Text;
        readQuoted(formula, letter == '[' ? ']' : '"', token);
        return token;
    }
    if (isInWord(letter)) {
        while (token.last < formula.size() && isInWord(formula[token.last])) {
            ++token.last;
        }
        const std::size_t next = formula.find_first_not_of(' ', token.last);
        const Token::Kind word =
            next != std::string_view::npos && formula[next] == '(' ? Token::Kind::Function : Token::Kind::Name;
        token.kind = isDigit(letter) || letter == '.' ? Token::Kind::Number : word;
    }
    token.text = formula.substr(first, token.last - first);
    return token;
}

std::vector<Token> tokensOf(std::string_view formula) {
    if (formula.size() > limits::formulaLength) {
        fail(Problem::FormulaTooLong, {std::to_string(limits::formulaLength)});
    }
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = formula.find_first_not_of(' ', at)) != std::string_view::npos;
         at = tokens.back().last) {
        tokens.push_back(readToken(formula, at));
    }
    tokens.emplace_back();
    return tokens;
}

/// A recursive descent parser for formulas.
class Parser {
public:
    Parser(std::string_view formula, const std::function<Expression(const std::string&)>& meaningOf)
        : mFormula(formula), mTokens(tokensOf(formula)), mMeaningOf(meaningOf) {}

    Expression whole() {
        Expression result = sum();
        if (next().kind != Token::Kind::End) {
            refuse();
        }
        return result;
    }

private:
    [[nodiscard]] const Token& next() const { return mTokens[mRead]; }

    [[noreturn]] void refuse() const {
        if (next().kind == Token::Kind::End) {
            fail(Problem::UnfinishedFormula);
        }
        fail(Problem::BadFormula, {std::string(mFormula.substr(next().first))});
    }

    bool take(char sign) {
        const bool isThere = next().kind == Token::Kind::Sign && next().text.front() == sign;
        mRead += isThere ? 1 : 0;
        return isThere;
    }

    void expect(char sign) {
        if (!take(sign)) {
            refuse();
        }
    }

    Expression sum() {
        Expression left = product();
        for (bool adds = false; (adds = take('+')) || take('-');) {
            left = build::call(adds ? "add" : "subtract", {std::move(left), product()});
        }
        return left;
    }

    Expression product() {
        Expression left = factor();
        for (bool times = false; (times = take('*')) || take('/');) {
            left = build::call(times ? "multiply" : "divide", {std::move(left), factor()});
        }
        return left;
    }

    Expression factor() {
        if (take('-')) {
            return build::call("negate", {factor()});
        }
        Expression base = atom();
        return take('^') ? build::call("power", {std::move(base), factor()}) : std::move(base);
    }

    Expression atom() {
        if (take('(')) {
            Expression inside = sum();
            expect(')');
            return inside;
        }
        const Token& token = next();
        const std::optional<Value> number = parseValue(token.text, ValueType::Real);
        if (token.kind == Token::Kind::Sign || token.kind == Token::Kind::End ||
            (token.kind == Token::Kind::Number && !number)) {
            refuse();
        }
        ++mRead;
        if (token.kind == Token::Kind::Number) {
            return build::number(std::get<double>(*number));
        }
        if (token.kind == Token::Kind::Function) {
            return call(token.text);
        }
        return token.kind == Token::Kind::Text ? build::text(token.text) : mMeaningOf(token.text);
    }

    Expression call(const std::string& function) {
        Expression result = build::call(function);
        expect('(');
        while (!take(')')) {
            if (!result.arguments.empty()) {
                expect(',');
            }
            result.arguments.push_back(sum());
        }
        return result;
    }

    std::string_view mFormula;
    std::vector<Token> mTokens;
    const std::function<Expression(const std::string&)>& mMeaningOf;
    std::size_t mRead = 0;
};

} // namespace

Expression parseFormula(std::string_view formula, const std::function<Expression(const std::string&)>& meaningOf) {
    return Parser(formula, meaningOf).whole();
}

std::string renameInFormula(std::string_view formula, const std::function<std::string(const std::string&)>& newName) {
    std::string result;
    std::size_t copied = 0;
    for (const Token& token : tokensOf(formula)) {
        if (token.kind == Token::Kind::Name) {
            result.append(formula.substr(copied, token.first - copied)).append(spellName(newName(token.text)));
            copied = token.last;
        }
    }
    return result.append(formula.substr(copied));
}

std::string spellName(const std::string& name) {
    if (!name.empty() && !isDigit(name.front()) && name.front() != '.' && std::ranges::all_of(name, isInWord)) {
        return name;
    }
    std::string spelt = "[";
    for (const char letter : name) {
        spelt.append(letter == ']' ? 2 : 1, letter);
    }
    return spelt + "]";
}

} // namespace mimica
