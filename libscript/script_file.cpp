#include "libscript/script_file.h"

#include "libmap/base/text.h"
#include "libmap/content/side_file.h"

namespace maplint::script {
namespace {

constexpr std::size_t longest_scope = 512;

class Outliner {
public:
    explicit Outliner(ScriptFile& file) : file_(file), tokens_(file.tokens) {}

    void read_scope(Range range, std::uint32_t scope, bool in_class) {
        for (std::uint32_t at = range.begin; at < range.end;) {
            const Token& token = tokens_[at];
            const Declaration blank{.scope = scope, .is_member = in_class};
            if (!token.is_name() ||
                is_one_of(token.text, {"shared", "final", "abstract", "mixin", "external"})) {
                at = tokens_.skip(at);
            } else if (is_one_of(token.text, {"namespace", "class", "interface", "enum"})) {
                at = read_block({at, range.end}, blank);
            } else if (is_one_of(token.text, {"funcdef", "typedef", "import", "using"})) {
                at = tokens_.find({at, range.end}, ";");
            } else {
                at = read_function_or_variables({at, range.end}, blank);
            }
        }
    }

private:
    std::uint32_t read_block(Range range, Declaration declaration) {
        const std::string_view keyword = tokens_[range.begin].text;
        std::uint32_t at = range.begin + 1;
        declaration.name = at;
        const std::string scope = file_.scopes[declaration.scope] + read_qualified_name(tokens_, at) + "::";
        while (tokens_[at].is(":") || tokens_[at].is(",")) {
            declaration.bases.push_back(read_qualified_name(tokens_, ++at));
        }
        if (!tokens_[at].is("{") || !tokens_[declaration.name].is_name() || scope.size() > longest_scope) {
            return tokens_[at].is("{") ? tokens_.skip(at) : at;
        }
        if (keyword == "enum") {
            read_enumerators(tokens_.inside(at), declaration.scope);
        } else if (keyword != "interface") {
            if (keyword == "class") {
                declaration.kind = Declaration::Kind::type;
                declaration.body = tokens_.inside(at);
                file_.declarations.push_back(std::move(declaration));
            }
            file_.scopes.push_back(scope);
            read_scope(tokens_.inside(at), static_cast<std::uint32_t>(file_.scopes.size() - 1),
                       keyword == "class");
        }
        return tokens_.skip(at);
    }

    void read_enumerators(Range range, std::uint32_t scope) {
        Range last_value;
        std::uint32_t steps = 0;
        for (const Range item : tokens_.split(range, ",")) {
            if (tokens_[item.begin + 1].is("=")) {
                last_value = {item.begin + 2, item.end};
                steps = 0;
            }
            if (tokens_[item.begin].is_name()) {
                file_.declarations.push_back(
                    {.name = item.begin, .scope = scope, .body = last_value, .enum_steps = steps++});
            }
        }
    }

    /// Goes past a type and a name, to the token that shows what is being declared.
    std::uint32_t skip_type_and_name(Range range) const {
        int template_depth = 0;
        std::uint32_t at = range.begin;
        for (; at < range.end; at = tokens_.skip(at)) {
            const std::string_view text = tokens_[at].text;
            if (is_one_of(text, {"(", "=", ";", "{"}) || (text == "," && template_depth <= 0)) {
                break;
            }
            template_depth += static_cast<int>(text == "<") - static_cast<int>(text == ">");
        }
        return at;
    }

    std::uint32_t read_function_or_variables(Range range, Declaration declaration) {
        std::uint32_t at = skip_type_and_name(range);
        declaration.name = at - 1;
        if (tokens_[at].is("(")) {
            const Range arguments = tokens_.inside(at);
            for (at = tokens_.skip(at); tokens_[at].is_name() && at < range.end;) {
                ++at; // const, override and the like
            }
            if (tokens_[at].is("{")) {
                declaration.parameters = read_parameters(arguments);
            } else {
                declaration.body = arguments;
            }
        } else if (tokens_[at].is("=")) {
            declaration.body.begin = at + 1;
            while (at < range.end && !tokens_[at].is(",") && !tokens_[at].is(";")) {
                at = tokens_.skip(at);
            }
            declaration.body.end = std::min(at, range.end);
        }
        // A property with accessors is a function without parameters here.
        if (tokens_[at].is("{")) {
            declaration.kind = Declaration::Kind::function;
            declaration.body = tokens_.inside(at);
        }
        if (tokens_[declaration.name].is_name()) {
            file_.declarations.push_back(std::move(declaration));
        }
        return tokens_.skip(at);
    }

    std::vector<Parameter> read_parameters(Range range) const {
        std::vector<Parameter> parameters;
        for (const Range part : tokens_.split(range, ",")) {
            const std::uint32_t equals = tokens_.find(part, "=");
            if (part.size() > 1 || !tokens_[part.begin].is("void")) {
                parameters.push_back(
                    {tokens_[equals - 1].text, {equals + 1, part.end}, {part.begin, equals}});
            }
        }
        return parameters;
    }

    ScriptFile& file_;
    const Tokens& tokens_;
};

} // namespace

ScriptFile::ScriptFile(std::shared_ptr<const Source> text) : source(std::move(text)), scopes{""} {
    if (SideFile saved(source); !saved.readable) {
        tokens.diagnostics = std::move(saved.diagnostics);
        return;
    }
    tokens = lex(*source);
    Outliner(*this).read_scope({0, tokens.size()}, 0, false);
}

std::string read_qualified_name(const Tokens& tokens, std::uint32_t& at) {
    std::string name;
    if (tokens[at].is("::")) {
        name = tokens[at++].text;
    }
    while (tokens[at].is_name()) {
        name += tokens[at++].text;
        if (!tokens[at].is("::")) {
            break;
        }
        name += tokens[at++].text;
    }
    return name;
}

} // namespace maplint::script
