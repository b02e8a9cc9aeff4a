
#include "libscript/compiler/newer_language.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint::script {
namespace {

/// Calls `visit` with each token and the namespace that it is in, as a prefix like "A::B::".
template <class Visit>
void for_each_token_in_scope(const Tokens& tokens, Visit visit) {
    constexpr std::size_t longest = 512;
    std::vector<std::pair<std::uint32_t, std::string>> open{{tokens.size(), ""}};
    for (std::uint32_t at = 0; at < tokens.size(); ++at) {
        while (at > open.back().first) {
            open.pop_back();
        }
        if (tokens[at].is("namespace") && open.back().second.size() < longest) {
            const std::string scope = open.back().second + read_qualified_name(tokens, ++at) + "::";
            open.emplace_back(tokens.inside(at).end, scope.substr(0, longest));
        } else {
            visit(at, open.back().second);
        }
    }
}

class SyntaxRewriter {
public:
    SyntaxRewriter(std::span<Section> sections, const GameApi& api) : sections_(sections) {
        types_ = word_set("any array complex dictionary dictionaryValue grid ref bool int32 uint32");
        const auto add_names = [this](const auto& list) {
            std::ranges::for_each(list, [this](const auto& each) { types_.insert(each.name); });
        };
        add_names(api.typedefs);
        add_names(api.enums);
        add_names(api.interfaces);
        add_names(api.classes);
        add_names(api.funcdefs);
    }

    std::optional<CompileGap> run() {
        for (Section& section : sections_) {
            for_each_token_in_scope(section.file().tokens, [&](std::uint32_t at, const std::string& scope) {
                note_declaration(section, at, scope);
            });
        }
        for (Section& section : sections_) {
            for_each_token_in_scope(section.file().tokens, [&](std::uint32_t at, const std::string& scope) {
                complete_scope(section, at, scope);
                rewrite_lambda(section, at);
                note_assigned_result(section, at);
            });
        }
        // Last, so that nothing is put into what they leave out.
        for (const auto& [section, range] : left_out_) {
            section->leave_out(range);
        }
        return gap_;
    }

private:
    bool is_type(std::string_view name) const { return types_.contains(name) || is_number_type(name); }

    void note_gap(const Section& section, std::uint32_t token, const std::string& detail) {
        if (!gap_) {
            gap_ = {CompileGap::Cause::newer_language, detail, section.file().location_of(token)};
        }
    }

    void note_declaration(Section& section, std::uint32_t at, const std::string& scope) {
        const Tokens& tokens = section.file().tokens;
        if (tokens[at].is("{") && !namespaces_.contains(scope)) {
            for (std::size_t end = 0; (end = scope.find("::", end)) != std::string::npos;) {
                namespaces_.insert(scope.substr(0, end += 2));
            }
        }
        if (is_one_of(tokens[at].text, {"class", "interface", "enum"})) {
            types_.insert(tokens[at + 1].text);
        } else if (tokens[at].is("typedef")) {
            types_.insert(tokens[at + 2].text);
        } else if (tokens[at].is("funcdef")) {
            std::uint32_t name = at + 1;
            while (!is_one_of(tokens[name + 1].text, {"(", ";", "funcdef", ""})) {
                ++name;
            }
            types_.insert(tokens[name].text);
        } else if (tokens[at].is("shared") && tokens[at + 1].is("interface")) {
            note_shared_interface(section, at, scope);
        }
    }

    void note_shared_interface(Section& section, std::uint32_t at, const std::string& scope) {
        const Tokens& tokens = section.file().tokens;
        std::uint32_t body = at + 3;
        while (tokens[body].is(":") || tokens[body].is(",")) {
            read_qualified_name(tokens, ++body);
        }
        if (!tokens[body].is("{")) {
            return;
        }
        const Range whole{at, std::min(tokens.skip(body), tokens.size())};
        const auto text = std::span(tokens.live).subspan(at, whole.size());
        const auto [first, is_new] =
            shared_interfaces_.emplace(scope + std::string(tokens[at + 2].text), text);
        if (!is_new) {
            left_out_.emplace_back(&section, whole);
            if (!std::ranges::equal(first->second, text, {}, &Token::text, &Token::text)) {
                note_gap(section, at, "whether this interface is the same as the other one of its name");
            }
        }
    }

    /// Inside A, the game takes B::Type for A::B::Type.
    void complete_scope(Section& section, std::uint32_t at, const std::string& scope) const {
        const Tokens& tokens = section.file().tokens;
        if (scope.empty() || !tokens[at].is_name() || !tokens[at + 1].is("::") || tokens[at - 1].is("::")) {
            return;
        }
        std::uint32_t end = at;
        const std::string name = read_qualified_name(tokens, end);
        if (is_type(tokens[end - 1].text) &&
            namespaces_.contains(scope + name.substr(0, name.rfind(':') + 1))) {
            section.wrap({at, end}, scope, "");
        }
    }

    /// The game refuses `f() = value` where f gives a copy of an object. Ours takes it.
    void note_assigned_result(const Section& section, std::uint32_t at) {
        const Tokens& tokens = section.file().tokens;
        if (tokens[at].is(")") && is_one_of(tokens[at + 1].text, {"=", "+=", "-=", "*=", "/="})) {
            note_gap(section, at + 1, "whether the game can assign to this");
        }
    }

    void rewrite_lambda(Section& section, std::uint32_t at) {
        const Tokens& tokens = section.file().tokens;
        if (!tokens[at].is("function") || !tokens[at + 1].is("(") || !tokens[tokens.skip(at + 1)].is("{")) {
            return;
        }
        // After a type, it is a function of that name.
        const Token& previous = tokens[tokens[at - 1].is("@") ? at - 2 : at - 1];
        if (is_one_of(previous.text, {"(", ",", "=", "?", ":", "{", "return"})) {
            for (const Range parameter : tokens.split(tokens.inside(at + 1), ",")) {
                rewrite_parameter(section, parameter);
            }
        }
    }

    /// Ours needs a name for each, and cannot read `&in`, `&out` or `&inout`. It takes a name without a type.
    void rewrite_parameter(Section& section, Range parameter) {
        const Tokens& tokens = section.file().tokens;
        if (parameter.empty()) {
            return;
        }
        const Token& last = tokens[parameter.end - 1];
        const Token& previous = tokens[parameter.end - 2];
        const bool follows_a_type =
            parameter.size() > 1 && !previous.is("::") && !(parameter.size() == 2 && previous.is("const"));
        const bool has_name = last.is_name() && !is_one_of(last.text, {"in", "out", "inout", "const"}) &&
                              (follows_a_type || !is_type(last.text));
        const std::uint32_t mark = tokens.find(parameter, "&");
        if (mark < parameter.end && is_one_of(tokens[mark + 1].text, {"in", "out", "inout"})) {
            left_out_.emplace_back(&section, Range{parameter.begin, mark + 2});
            note_gap(section, parameter.begin, "whether this parameter has the right type");
        }
        if (!has_name) {
            section.wrap({parameter.end, parameter.end + 1}, fmt::format(" maplint_{}", parameter.begin), "");
        }
    }

    std::span<Section> sections_;
    ViewSet types_; ///< Without their scopes.
    StringSet namespaces_;
    StringMap<std::span<const Token>> shared_interfaces_;
    std::vector<std::pair<Section*, Range>> left_out_;
    std::optional<CompileGap> gap_;
};

} // namespace

std::optional<CompileGap> rewrite_newer_syntax(std::span<Section> sections, const GameApi& api) {
    return SyntaxRewriter(sections, api).run();
}

} // namespace maplint::script
