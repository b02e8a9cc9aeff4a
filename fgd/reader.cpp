#include "fgd/reader.h"

#include "fgd/tokenizer.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

#include <utility>

namespace maplint::fgd {
namespace {

class FgdReader {
public:
    explicit FgdReader(FgdFile& file)
        : file_(file), text_(file.source->text()), tokens_(text_, bom_size(text_)), token_(tokens_.next()) {}

    void read() {
        while (token_.kind != Token::Kind::end) {
            const std::size_t start = token_.offset;
            EntityClass entity_class;
            read_definition(entity_class);
            if (failure_) {
                report(entity_class.name);
                resume_after(start);
            }
        }
    }

private:
    struct Failure {
        Token found;
        std::string_view expected;
    };

    Token take() { return failure_ ? token_ : std::exchange(token_, tokens_.next()); }

    /// From here on the input seems to have ended, which unwinds every loop of the grammar.
    void fail(std::string_view expected) {
        if (!failure_) {
            failure_ = {token_, expected};
            token_ = {};
        }
    }

    bool accept(char symbol) {
        const bool found = token_.is(symbol);
        if (found) {
            take();
        }
        return found;
    }

    void expect(char symbol, std::string_view expected) {
        if (!accept(symbol)) {
            fail(expected);
        }
    }

    bool at_word() const { return token_.kind == Token::Kind::word && !token_.is_keyword(); }
    bool at_string() const { return token_.kind == Token::Kind::string; }
    Token following() const { return Tokenizer(tokens_).next(); }

    std::string word(std::string_view expected) {
        if (!at_word()) {
            fail(expected);
        }
        return std::string(take().text);
    }

    /// "a" + "b", or empty where there is no string.
    std::string optional_text() {
        std::string text;
        while (at_string()) {
            const std::string_view part = take().text;
            text += contains(part, "\\") ? replace_all(part, "\\\"", "\"") : part;
            if (token_.text != "+") {
                break;
            }
            take();
        }
        return text;
    }

    void read_definition(EntityClass& entity_class) {
        if (!token_.is_keyword()) {
            fail("a class, which starts with @");
            return;
        }
        const Token keyword = take();
        const SourceLocation location = file_.source->at(keyword.offset);
        const std::string name = lower(keyword.text);
        if (name == "@include" && at_string()) {
            file_.includes.push_back({std::string(take().text), location, file_.classes.size()});
        } else if (name.ends_with("class")) {
            entity_class.kind = name == "@solidclass" ? ClassKind::solid : ClassKind::point;
            entity_class.kind = name == "@baseclass" ? ClassKind::base : entity_class.kind;
            read_class(entity_class);
            if (!failure_) {
                file_.classes.push_back(std::move(entity_class));
                file_.locations.push_back(location);
            }
        } else if (is_one_of(name, {"@main", "@mapsize", "@materialexclusion", "@autovisgroup"})) {
            while (token_.kind != Token::Kind::end && !token_.is_keyword()) {
                take();
            }
        } else {
            token_ = keyword;
            fail("@PointClass, @SolidClass, @BaseClass or @include \"file\"");
        }
    }

    void read_class(EntityClass& entity_class) {
        while (at_word()) {
            Helper helper{lower(take().text), token_.is('(') ? read_arguments() : ""};
            if (helper.name == "base") {
                for (const std::string_view base : split(helper.arguments, ',')) {
                    entity_class.bases.emplace_back(base);
                }
            } else {
                entity_class.helpers.push_back(std::move(helper));
            }
        }
        expect('=', "= and the class's name");
        entity_class.name = word("the class's name");
        if (accept(':')) {
            entity_class.description = optional_text();
        }
        // J.A.C.K. allows a link to further help here.
        if (accept(':')) {
            optional_text();
        }
        expect('[', "[");
        while (!failure_ && !accept(']')) {
            entity_class.properties.push_back(read_property());
        }
    }

    /// The text between a helper's brackets, without comments and with single spaces.
    std::string read_arguments() {
        std::string text;
        take();
        for (int depth = 1; !failure_;) {
            depth += static_cast<int>(token_.is('(')) - static_cast<int>(token_.is(')'));
            if (depth == 0) {
                take();
                break;
            }
            if (token_.kind == Token::Kind::end || token_.is_keyword()) {
                fail(")");
                break;
            }
            const bool spaced = !text.empty() && !token_.is(',') && is_blank(text_[token_.offset - 1]);
            const std::string_view quotes = at_string() ? "\"" : "";
            text.append(spaced ? " " : "").append(quotes).append(take().text).append(quotes);
        }
        return text;
    }

    Property read_property() {
        Property property;
        property.key = at_string() && following().is('(') ? std::string(take().text) : word("a key or ]");
        expect('(', "the key's type in brackets");
        property.type = lower(word("the key's type"));
        expect(')', ")");
        while (at_word() && (iequals(token_.text, "readonly") || iequals(token_.text, "report")) &&
               !following().is('(')) {
            take();
        }
        if (accept(':')) {
            property.label = optional_text();
        }
        // After a closing colon, a word with a bracket behind it is the next key.
        if (accept(':') && (at_string() || (at_word() && !following().is('(')))) {
            property.default_value = at_string() ? optional_text() : std::string(take().text);
        }
        if (accept(':')) {
            property.help = optional_text();
        }
        if (accept('=')) {
            expect('[', "[");
            while (!failure_ && !accept(']')) {
                property.choices.push_back(read_choice());
            }
        }
        return property;
    }

    Choice read_choice() {
        Choice choice;
        choice.value = at_string() ? optional_text() : word("a value or ]");
        expect(':', ": and a label");
        if (!at_string()) {
            fail("a label in quotes");
        }
        choice.label = optional_text();
        bool more = accept(':');
        if (more && at_word()) {
            choice.on_by_default = take().text != "0";
            more = accept(':');
        }
        if (more) {
            choice.help = optional_text();
        }
        return choice;
    }

    void report(const std::string& class_name) {
        const Failure failure = failure_.value_or(Failure{});
        const Token& found = failure.found;
        const std::string what =
            found.kind == Token::Kind::end ? "the end of the file" : quote(before(found.text, "\n"));
        file_.diagnostics.push_back(
            {Severity::warning, file_.source->at(found.offset),
             fmt::format("expected {} but found {}, so {} is left out", failure.expected, what,
                         class_name.empty() ? "this part of the FGD" : "the class " + quote(class_name)),
             "the other classes are still read; an editor may refuse the whole file"});
        file_.malformed.push_back(class_name);
    }

    /// A stray quote may have hidden the next class, so look for it by lines and not by tokens.
    void resume_after(std::size_t start) {
        std::size_t at = text_.find('@', start + 1);
        for (; at != std::string_view::npos; at = text_.find('@', at + 1)) {
            const char previous = text_[std::min(text_.find_last_not_of(" \t", at - 1), at)];
            if (previous == '\n' || previous == '\r' || previous == ']') {
                break;
            }
        }
        constexpr std::size_t most_failures = 1000;
        tokens_ = Tokenizer(text_, file_.diagnostics.size() < most_failures ? std::min(at, text_.size())
                                                                            : text_.size());
        token_ = tokens_.next();
        failure_.reset();
    }

    FgdFile& file_;
    std::string_view text_;
    Tokenizer tokens_;
    Token token_;
    std::optional<Failure> failure_;
};

} // namespace

FgdFile read_fgd(std::shared_ptr<const Source> source) {
    FgdFile file{std::move(source)};
    FgdReader(file).read();
    return file;
}

} // namespace maplint::fgd
